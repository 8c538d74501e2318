id: muhammad-bello
name:
  ar: محمد بلو
  en: Muhammad Bello
  translit: Muḥammad Ballū
born: 1195
died: 1253
prominence: 3
school: maliki
tradition: sunni
fields:
  - statesman
regions:
  - west-africa
teachers:
  - uthman-ibn-fudi
  - abd-allah-ibn-fudi
aliases:
  full:
    - محمد بلو بن عثمان بن فودي
  nisba:
    - الفلاني
ids:
  tdv: muhammed-bello
sources:
  - work: tdv
    at: muhammed-bello
    for:
      - died
review:
  status: model-labelled
