id: ibn-shurayh-al-ruayni
name:
  ar: ابن شريح الرعيني
  en: Ibn Shurayh al-Ru'ayni
  translit: Ibn Shurayḥ al-Ruʻaynī
born: 392
died: 476
prominence: 2
fields:
  - reciter
regions:
  - andalus
aliases:
  known-as:
    - ابن شريح
  full:
    - محمد بن شريح بن أحمد
  kunya:
    - أبو عبد الله
  nisba:
    - الإشبيلي
ids:
  tdv: ibn-sureyh
sources:
  - work: kahhala
    at: 10/66
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/74
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-sureyh
    for:
      - name
      - died
review:
  status: model-labelled
