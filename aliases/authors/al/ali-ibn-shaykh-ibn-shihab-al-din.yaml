id: ali-ibn-shaykh-ibn-shihab-al-din
name:
  ar: علي بن شيخ ابن شهاب الدين
  en: Ali ibn Shaykh Ibn Shihab al-Din
born: 1136
died: 1203
prominence: 1
fields:
  - genealogist
regions:
  - yemen
aliases:
  full:
    - علي بن شيخ بن محمد بن علي
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 7/108
    for:
      - name
      - born
      - died
review:
  status: model-labelled
