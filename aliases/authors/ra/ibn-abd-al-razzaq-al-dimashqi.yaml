id: ibn-abd-al-razzaq-al-dimashqi
name:
  ar: ابن عبد الرزاق الدمشقي
  en: Ibn Abd al-Razzaq al-Dimashqi
  translit: Ibn ʻAbd al-Razzāq al-Dimashqī
born: 1075
died: 1138
prominence: 2
school: hanafi
fields:
  - jurist
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الرحمن بن إبراهيم بن أحمد
ids:
  tdv: ibn-abdurrezzak
sources:
  - work: kahhala
    at: 5/111
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/552
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-abdurrezzak
    for:
      - name
      - born
      - died
review:
  status: model-labelled
