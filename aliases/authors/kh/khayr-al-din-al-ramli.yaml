id: khayr-al-din-al-ramli
name:
  ar: خير الدين الرملي
  en: Khayr al-Din al-Ramli
born: 993
died: 1081
prominence: 2
school: hanafi
regions:
  - palestine
aliases:
  full:
    - خير الدين بن أحمد بن علي
ids:
  tdv: remli-hayreddin-b-ahmed
sources:
  - work: kahhala
    at: 4/132
    for:
      - name
      - aliases
      - born
      - died
      - school
  - work: tdv
    at: remli-hayreddin-b-ahmed
    for:
      - name
      - died
review:
  status: model-labelled
