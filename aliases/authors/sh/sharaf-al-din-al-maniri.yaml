id: sharaf-al-din-al-maniri
name:
  ar: شرف الدين المنيري
  en: Sharaf al-Din al-Maniri
died: 782
prominence: 2
regions:
  - south-asia
aliases:
  full:
    - أحمد بن يحيى
review:
  status: model-labelled
