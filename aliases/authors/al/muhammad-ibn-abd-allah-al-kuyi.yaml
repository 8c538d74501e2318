id: muhammad-ibn-abd-allah-al-kuyi
name:
  ar: محمد بن عبد الله الكويي
  en: Muhammad ibn Abd Allah al-Kuyi
born: 1298
died: 1362
prominence: 1
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - محمد بن عبد الله
sources:
  - work: kahhala
    at: 10/233
    for:
      - name
      - born
      - died
review:
  status: model-labelled
