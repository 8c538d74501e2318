id: muhammad-ibn-ramadan-al-marzuqi
name:
  ar: محمد بن رمضان المرزوقي
  en: Muhammad ibn Ramadan al-Marzuqi
died: 1261
prominence: 1
school: maliki
fields:
  - astronomer
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد بن رمضان بن منصور
  nisba:
    - المرزوقي
sources:
  - work: kahhala
    at: 10/3
    for:
      - name
      - died
      - school
review:
  status: model-labelled
