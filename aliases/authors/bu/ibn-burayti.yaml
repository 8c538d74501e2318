id: ibn-burayti
name:
  ar: ابن بريطع
  en: Ibn Burayti
  translit: Ibn Burayṭiʻ
born: 811
died: 874
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الرحمن بن الخضر
  laqab:
    - حسام الدين
sources:
  - work: kahhala
    at: 10/139
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/206
    for:
      - name
      - born
      - died
review:
  status: model-labelled
