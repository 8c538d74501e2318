id: abu-al-qasim-al-tibi
name:
  ar: أبو القاسم الطيبي
  en: Abu al-Qasim al-Tibi
born: 563
died: 624
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - عبد الرحمن بن محمد بن أحمد بن حمدان
  kunya:
    - أبو القاسم
  nisba:
    - الطيبي
sources:
  - work: kahhala
    at: 5/168
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/524
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
