id: abu-shuayb-al-susi
name:
  ar: أبو شعيب السوسي
  en: Abu Shu'ayb al-Susi
  translit: Abū Shuʻayb al-Sūsī
died: 261
prominence: 3
fields:
  - reciter
aliases:
  full:
    - صالح بن زياد بن عبد الله
ids:
  tdv: susi
sources:
  - work: kahhala
    at: 5/7
    for:
      - name
      - died
  - work: tdv
    at: susi
    for:
      - name
      - died
review:
  status: model-labelled
