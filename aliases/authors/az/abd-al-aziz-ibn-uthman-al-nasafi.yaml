id: abd-al-aziz-ibn-uthman-al-nasafi
name:
  ar: عبد العزيز بن عثمان النسفي
  en: Abd al-Aziz ibn Uthman al-Nasafi
  translit: ʻAbd al-ʻAzīz ibn ʻUthmān al-Nasafī
died: 533
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - عبد العزيز بن عثمان بن إبراهيم
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 5/252
    for:
      - name
      - died
  - work: hadiyya
    at: 1/578
    for:
      - name
      - died
review:
  status: model-labelled
