id: jafar-ibn-ahmad-al-marwazi
name:
  ar: جعفر بن أحمد المروزي
  en: Ja'far ibn Ahmad al-Marwazi
  translit: Jaʻfar ibn Aḥmad al-Marwazī
died: about 274
prominence: 1
fields:
  - geographer
  - litterateur
aliases:
  full:
    - جعفر بن أحمد
  kunya:
    - أبو العباس
sources:
  - work: kahhala
    at: 3/133
    for:
      - name
    says:
      died: 274
  - work: hadiyya
    at: 1/252
    for:
      - name
    says:
      died: 274
review:
  status: model-labelled
