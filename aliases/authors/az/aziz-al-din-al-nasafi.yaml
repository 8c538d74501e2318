id: aziz-al-din-al-nasafi
name:
  ar: عزيز الدين النسفي
  en: Aziz al-Din al-Nasafi
died: about 700
prominence: 2
regions:
  - central-asia
  - iran
aliases:
  known-as:
    - عزيز النسفي
  full:
    - عبد العزيز بن محمد
ids:
  tdv: aziz-nesefi
sources:
  - work: kahhala
    at: 5/262
    for:
      - name
      - aliases
    says:
      died: 686
  - work: hadiyya
    at: 1/580
    for:
      - name
    says:
      died: 686
  - work: tdv
    at: aziz-nesefi
    for:
      - name
review:
  status: model-labelled
