id: ibn-bashrun-al-siqilli
name:
  ar: ابن بشرون الصقلي
  en: Ibn Bashrun al-Siqilli
died: after 561
prominence: 1
fields:
  - litterateur
regions:
  - ifriqiya
aliases:
  full:
    - عثمان بن عبد الرحيم بن عبد الرزاق بن جعفر
  nisba:
    - الأزدي
    - المهدوي
    - الصقلي
sources:
  - work: kahhala
    at: 6/257
    for:
      - name
    says:
      died: 561
review:
  status: model-labelled
