apiVersion: v2
name: site
description: A web site
version: 1.0.0
