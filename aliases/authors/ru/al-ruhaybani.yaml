id: al-ruhaybani
name:
  ar: الرحيباني
  en: al-Ruhaybani
died: 1243
prominence: 2
aliases:
  full:
    - مصطفى بن سعد بن عبده
  nisba:
    - الرحيباني
    - السيوطي
    - الدمشقي
    - الحنبلي
ids:
  shamela: 582
  openiti: 1243IbnSacdRahyabaniSuyuti
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
