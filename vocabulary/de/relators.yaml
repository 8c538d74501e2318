author:
  - Verfasser
  - VerfasserIn
translator:
  - Übersetzer
collective:
  - Werke
  - Sammlung
  - Teilsammlung
