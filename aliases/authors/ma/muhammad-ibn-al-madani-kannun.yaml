id: muhammad-ibn-al-madani-kannun
name:
  ar: محمد بن المدني كنون
  en: Muhammad ibn al-Madani Kannun
  translit: Muḥammad ibn al-Madanī Kannūn
died: 1302
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - morocco
aliases:
  full:
    - محمد بن المدني بن علي
  kunya:
    - أبو عبد الله
  nisba:
    - الفاسي
ids:
  tdv: kennun-muhammed-b-medeni
sources:
  - work: kahhala
    at: 12/10
    for:
      - name
      - died
  - work: tdv
    at: kennun-muhammed-b-medeni
    for:
      - name
      - died
review:
  status: model-labelled
