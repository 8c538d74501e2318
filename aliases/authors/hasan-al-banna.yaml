id: hasan-al-banna
name:
  ar: حسن البنا
  en: Hasan al-Banna
died: 1368
prominence: 5
aliases:
  full:
    - حسن بن أحمد بن عبد الرحمن
  nisba:
    - البنا
    - الساعاتي
review:
  status: model-labelled
