id: abd-al-jalil-ibn-abd-al-hadi
name:
  ar: عبد الجليل ابن عبد الهادي
  en: Abd al-Jalil Ibn Abd al-Hadi
  translit: ʻAbd al-Jalīl Ibn ʻAbd al-Hādī
died: 1087
prominence: 1
school: shafii
fields:
  - astronomer
regions:
  - syria
aliases:
  full:
    - عبد الجليل بن محمد بن أحمد
  nisba:
    - العمري
    - الدمشقي
sources:
  - work: kahhala
    at: 5/82
    for:
      - name
      - died
  - work: hadiyya
    at: 1/501
    for:
      - name
      - died
review:
  status: model-labelled
