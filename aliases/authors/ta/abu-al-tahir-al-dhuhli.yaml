id: abu-al-tahir-al-dhuhli
name:
  ar: أبو الطاهر الذهلي
  en: Abu al-Tahir al-Dhuhli
died: 367
prominence: 1
school: maliki
aliases:
  full:
    - محمد بن أحمد بن عبد الله بن نصر
  kunya:
    - أبو الطاهر
  nisba:
    - الذهلي
ids:
  shamela: 2187
  openiti: 0367IbnAhmadDhuhli
sources:
  - work: kahhala
    at: 8/284
    for:
      - died
      - school
  - work: zirikli
    at: أبو الطاهر الذهلي
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
