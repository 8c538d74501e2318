id: al-ruhaybani
name:
  ar: الرحيباني
  en: al-Ruhaybani
born: 1164
died: 1243
prominence: 2
school: hanbali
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
  - work: kahhala
    at: 12/254
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
