id: ibn-al-zayn-al-nahrari
name:
  ar: ابن الزين النحراري
  en: Ibn al-Zayn al-Nahrari
born: 760
died: 845
prominence: 1
school: shafii
fields:
  - poet
  - reciter
regions:
  - egypt
aliases:
  full:
    - محمد بن زين بن محمد بن زين بن محمد
sources:
  - work: kahhala
    at: 10/14
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
