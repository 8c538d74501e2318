id: abu-bakr-al-shirazi
name:
  ar: أبو بكر الشيرازي
  en: Abu Bakr al-Shirazi
  translit: Abū Bakr al-Shīrāzī
died: 407
prominence: 2
fields:
  - traditionist
regions:
  - iran
aliases:
  full:
    - أحمد بن عبد الرحمن بن أحمد
sources:
  - work: kahhala
    at: 1/264
    for:
      - name
      - died
  - work: hadiyya
    at: 1/71
    for:
      - name
      - died
review:
  status: model-labelled
