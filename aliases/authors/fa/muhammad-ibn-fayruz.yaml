id: muhammad-ibn-fayruz
name:
  ar: محمد بن فيروز
  en: Muhammad ibn Fayruz
born: 1142
died: 1216
prominence: 2
school: hanbali
fields:
  - jurist
regions:
  - eastern-arabia
  - iraq
aliases:
  full:
    - محمد بن عبد الله بن محمد بن فيروز
  nisba:
    - التميمي
    - الأحسائي
sources:
  - work: kahhala
    at: 10/245
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
