# Copy this file to .screeps.yaml, or use the one that your other Screeps tools read.
servers:
  main:
    host: screeps.com
    secure: true
    token: 'YOUR_TOKEN'
  season:
    host: screeps.com
    secure: true
    season: true
    token: 'YOUR_TOKEN'
  pserver:
    host: 127.0.0.1
    port: 21025
    username: picket
    password: 'picket'
    branch: default
