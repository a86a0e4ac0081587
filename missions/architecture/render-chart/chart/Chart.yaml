apiVersion: v2
name: archiver
description: Keeps copies of volumes
version: 0.8.0
appVersion: "3.1.4"
