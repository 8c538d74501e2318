id: abd-allah-al-sukkari-al-rikabi
name:
  ar: عبد الله السكري الركابي
  en: Abd Allah al-Sukkari al-Rikabi
born: 1230
died: 1329
prominence: 1
school: hanafi
fields:
  - traditionist
regions:
  - syria
aliases:
  full:
    - عبد الله بن درويش
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 6/53
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
