apiVersion: v2
name: notes
description: One ConfigMap
version: 1.0.0
appVersion: "1.26"
