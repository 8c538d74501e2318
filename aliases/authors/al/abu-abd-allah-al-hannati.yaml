id: abu-abd-allah-al-hannati
name:
  ar: أبو عبد الله الحناطي
  en: Abu Abd Allah al-Hannati
  translit: Abū ʻAbd Allāh al-Ḥannāṭī
died: after 400
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - الحسين بن محمد
  nisba:
    - الطبري
sources:
  - work: kahhala
    at: 4/48
    for:
      - name
      - died
review:
  status: model-labelled
