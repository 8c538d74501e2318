id: hasan-al-banna
name:
  ar: حسن البنا
  en: Hasan al-Banna
  translit: Ḥasan al-Bannā
born: 1324
died: 1368
prominence: 5
tradition: sunni
regions:
  - egypt
aliases:
  full:
    - حسن بن أحمد بن عبد الرحمن
  nisba:
    - البنا
    - الساعاتي
note: Egyptian schoolteacher who founded the Muslim Brotherhood.
review:
  status: model-labelled
