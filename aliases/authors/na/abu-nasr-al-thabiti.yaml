id: abu-nasr-al-thabiti
name:
  ar: أبو نصر الثابتي
  en: Abu Nasr al-Thabiti
  translit: Abū Naṣr al-Thābitī
died: 447 or 449
prominence: 1
school: shafii
fields:
  - jurist
aliases:
  full:
    - أحمد بن عبد الله
  nisba:
    - البخاري
sources:
  - work: kahhala
    at: 1/283
    for:
      - name
    says:
      died: 447
  - work: hadiyya
    at: 1/77
    for:
      - name
    says:
      died: 449
review:
  status: model-labelled
