id: abd-allah-ibn-muhammad-salih-al-ayyubi
name:
  ar: عبد الله بن محمد صالح الأيوبي
  en: Abd Allah ibn Muhammad Salih al-Ayyubi
died: 1252
prominence: 1
fields:
  - reciter
regions:
  - anatolia
sources:
  - work: kahhala
    at: 6/123
    for:
      - name
      - died
  - work: hadiyya
    at: 1/489
    for:
      - name
      - died
review:
  status: model-labelled
