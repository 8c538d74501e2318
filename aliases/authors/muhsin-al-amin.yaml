id: muhsin-al-amin
name:
  ar: محسن الأمين
  en: Muhsin al-Amin
died: 1371
prominence: 3
aliases:
  full:
    - محسن بن عبد الكريم
  nisba:
    - العاملي
    - الحسيني
review:
  status: model-labelled
