id: qaani-al-shirazi
name:
  ar: قاآني الشيرازي
  en: Qa'ani al-Shirazi
died: 1270
prominence: 2
fields:
  - poet
regions:
  - iran
aliases:
  known-as:
    - قاآني
  full:
    - حبيب الله بن محمد علي
ids:
  tdv: kaani-i-sirazi
sources:
  - work: tdv
    at: kaani-i-sirazi
    for:
      - name
      - died
review:
  status: model-labelled
