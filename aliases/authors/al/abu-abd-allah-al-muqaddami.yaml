id: abu-abd-allah-al-muqaddami
name:
  ar: أبو عبد الله المقدمي
  en: Abu Abd Allah al-Muqaddami
died: 301
prominence: 1
aliases:
  full:
    - محمد بن أحمد بن محمد
  kunya:
    - أبو عبد الله
  nisba:
    - المقدمي
ids:
  shamela: 2621
  openiti: 0301MuhammadIbnAhmadMaqdami
sources:
  - work: kahhala
    at: 8/319
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
