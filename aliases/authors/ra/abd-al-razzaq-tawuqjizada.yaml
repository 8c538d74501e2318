id: abd-al-razzaq-tawuqjizada
name:
  ar: عبد الرزاق طاوقجي زاده
  en: Abd al-Razzaq Tawuqjizada
died: 1194
prominence: 1
fields:
  - statesman
regions:
  - anatolia
aliases:
  full:
    - عبد الرزاق بن مصطفى
  nisba:
    - الرومي
sources:
  - work: kahhala
    at: 5/219
    for:
      - name
      - died
  - work: hadiyya
    at: 1/567
    for:
      - name
      - died
review:
  status: model-labelled
