id: abd-al-rahim-fidai
name:
  ar: عبد الرحيم فدائي
  en: Abd al-Rahim Fida'i
died: 1303
prominence: 1
fields:
  - sufi
aliases:
  full:
    - عبد الرحيم بن علي
  nisba:
    - البرزريني
    - الرومي
    - الملامي
sources:
  - work: kahhala
    at: 5/208
    for:
      - name
      - died
  - work: hadiyya
    at: 1/566
    for:
      - name
      - died
review:
  status: model-labelled
