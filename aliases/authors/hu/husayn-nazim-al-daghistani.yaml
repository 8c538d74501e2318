id: husayn-nazim-al-daghistani
name:
  ar: حسين ناظم الداغستاني
  en: Husayn Nazim al-Daghistani
died: 1277
prominence: 1
aliases:
  full:
    - حسين بن عبد الله
  nisba:
    - الداغستاني
sources:
  - work: kahhala
    at: 4/24
    for:
      - name
      - died
  - work: hadiyya
    at: 1/331
    for:
      - name
      - died
review:
  status: model-labelled
