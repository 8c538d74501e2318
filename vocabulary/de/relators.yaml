author:
  - Verfasser
  - VerfasserIn
