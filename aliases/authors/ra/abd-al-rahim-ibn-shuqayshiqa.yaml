id: abd-al-rahim-ibn-shuqayshiqa
name:
  ar: عبد الرحيم ابن شقيشقة
  en: Abd al-Rahim Ibn Shuqayshiqa
born: 1083
died: 1173
prominence: 1
fields:
  - sufi
regions:
  - syria
aliases:
  full:
    - عبد الرحيم بن مصطفى بن حسن بن صالح بن عبد البر
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 5/214
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/565
    for:
      - name
      - born
      - died
review:
  status: model-labelled
