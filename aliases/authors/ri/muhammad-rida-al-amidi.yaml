id: muhammad-rida-al-amidi
name:
  ar: محمد رضا الآمدي
  en: Muhammad Rida al-Amidi
born: 1090
died: 1180
prominence: 1
fields:
  - physician
aliases:
  full:
    - محمد بن عبد الله
  nisba:
    - الآمدي
sources:
  - work: kahhala
    at: 10/201
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/336
    for:
      - name
      - born
      - died
review:
  status: model-labelled
