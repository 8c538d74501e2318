id: ahmad-ibn-muhammad-al-suhayli
name:
  ar: أحمد بن محمد السهيلي
  en: Ahmad ibn Muhammad al-Suhayli
  translit: Aḥmad ibn Muḥammad al-Suhaylī
died: 418
prominence: 1
fields:
  - litterateur
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الخوارزمي
sources:
  - work: kahhala
    at: 2/109
    for:
      - name
      - died
  - work: hadiyya
    at: 1/72
    for:
      - name
      - died
review:
  status: model-labelled
