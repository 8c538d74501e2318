id: atfayyish
name:
  ar: محمد بن يوسف أطفيش
  en: Muhammad ibn Yusuf Atfayyish
died: 1332
prominence: 3
aliases:
  known-as:
    - أطفيش
    - امحمد أطفيش
  full:
    - محمد بن يوسف بن عيسى
  nisba:
    - الإباضي
  epithet:
    - قطب الأئمة
review:
  status: model-labelled
