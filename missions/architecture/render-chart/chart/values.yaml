controller:
  replicas: 1
  image: registry.example.com/archiver

metrics:
  # A Service for the metrics port.
  enabled: false
  port: 9402

# Turn this off where the definitions are managed apart.
<<switch>>: true
