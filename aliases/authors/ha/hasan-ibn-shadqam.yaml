id: hasan-ibn-shadqam
name:
  ar: حسن ابن شدقم
  en: Hasan Ibn Shadqam
born: 942
died: 999
prominence: 1
tradition: twelver
fields:
  - historian
  - genealogist
regions:
  - hijaz
aliases:
  full:
    - حسن بن علي بن الحسن بن علي
  kunya:
    - أبو المكارم
  laqab:
    - بدر الدين
  nisba:
    - الحسيني
    - المدني
sources:
  - work: kahhala
    at: 3/251
    for:
      - name
      - born
      - died
review:
  status: model-labelled
