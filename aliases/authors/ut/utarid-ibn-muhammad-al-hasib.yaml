id: utarid-ibn-muhammad-al-hasib
name:
  ar: عطارد بن محمد الحاسب
  en: Utarid ibn Muhammad al-Hasib
  translit: ʻUṭārid ibn Muḥammad al-Ḥāsib
prominence: 1
fields:
  - astronomer
aliases:
  full:
    - عطارد بن محمد
  nisba:
    - البابلي
sources:
  - work: kahhala
    at: 6/285
    for:
      - name
    says:
      died: 206
  - work: hadiyya
    at: 1/665
    for:
      - name
    says:
      died: 206
review:
  status: model-labelled
