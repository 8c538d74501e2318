id: hasan-al-banna
name:
  ar: حسن البنا
  en: Hasan al-Banna
  translit: Ḥasan al-Bannā
born: 1324
died: 1368
prominence: 5
tradition: sunni
fields:
  - preacher
regions:
  - egypt
aliases:
  full:
    - حسن بن أحمد بن عبد الرحمن
  nisba:
    - البنا
    - الساعاتي
note: Egyptian schoolteacher who founded the Muslim Brotherhood.
sources:
  - work: kahhala
    at: 3/200
    for:
      - name
      - born
      - died
review:
  status: model-labelled
