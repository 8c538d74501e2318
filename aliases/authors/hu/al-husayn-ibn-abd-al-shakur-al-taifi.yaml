id: al-husayn-ibn-abd-al-shakur-al-taifi
name:
  ar: الحسين بن عبد الشكور الطائفي
  en: al-Husayn ibn Abd al-Shakur al-Ta'ifi
died: 1206
prominence: 1
fields:
  - sufi
regions:
  - hijaz
aliases:
  full:
    - الحسين بن علي بن عبد الشكور
  nisba:
    - الطائفي
    - الحريري
sources:
  - work: kahhala
    at: 4/32
    for:
      - name
      - died
  - work: hadiyya
    at: 1/327
    for:
      - name
    says:
      died: about 1180
review:
  status: model-labelled
