id: muhammad-ibn-abd-allah-ibn-qasim-al-balansi
name:
  ar: محمد بن عبد الله بن قاسم البلنسي
  en: Muhammad ibn Abd Allah ibn Qasim al-Balansi
born: 554
died: 640
prominence: 1
fields:
  - preacher
regions:
  - andalus
aliases:
  full:
    - محمد بن عبد الله بن محمد بن خلف بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - الأنصاري
    - البلنسي
sources:
  - work: kahhala
    at: 10/239
    for:
      - name
      - born
      - died
review:
  status: model-labelled
