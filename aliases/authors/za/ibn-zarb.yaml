id: ibn-zarb
name:
  ar: ابن زرب
  en: Ibn Zarb
  translit: Ibn Zarb
died: 381
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن يبقى بن زرب
  kunya:
    - أبو بكر
  nisba:
    - القرطبي
ids:
  openiti: 0381IbnZarbQadi
  tdv: ibn-zerb
sources:
  - work: kahhala
    at: 9/124
    for:
      - name
      - died
  - work: kahhala
    at: 12/97
    for:
      - name
      - died
  - work: hadiyya
    at: 2/52
    for:
      - name
      - died
  - work: openiti
    at: 0381IbnZarbQadi
    for:
      - name
      - died
  - work: tdv
    at: ibn-zerb
    for:
      - name
      - died
review:
  status: model-labelled
