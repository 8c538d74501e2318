id: abd-al-ghani-al-labadi
name:
  ar: عبد الغني اللبدي
  en: Abd al-Ghani al-Labadi
born: 1262
died: 1319
prominence: 1
school: hanbali
aliases:
  full:
    - عبد الغني بن ياسين بن محمود
  nisba:
    - النابلسي
ids:
  shamela: 2579
  openiti: 1319IbnYasinLabadiNabulusi
sources:
  - work: kahhala
    at: 5/277
    for:
      - name
      - born
    says:
      died: 1317
  - work: shamela
    for:
      - died
review:
  status: model-labelled
