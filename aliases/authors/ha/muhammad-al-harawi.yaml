id: muhammad-al-harawi
name:
  ar: محمد الهراوي
  en: Muhammad al-Harawi
born: 1302
died: 1358
prominence: 2
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - محمد بن حسين بن محمد
sources:
  - work: kahhala
    at: 9/260
    for:
      - name
      - born
      - died
review:
  status: model-labelled
