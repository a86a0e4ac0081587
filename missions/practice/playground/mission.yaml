format: 1
id: playground
title: Playground
summary: A clean three-node cluster, with nothing to solve and nothing to break.
track: practice
order: 1000
domain: architecture
brief: brief.md
