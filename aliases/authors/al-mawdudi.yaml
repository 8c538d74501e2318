id: al-mawdudi
name:
  ar: أبو الأعلى المودودي
  en: Abu al-A'la al-Mawdudi
died: 1399
prominence: 5
aliases:
  known-as:
    - المودودي
  full:
    - أبو الأعلى بن أحمد حسن
  kunya:
    - أبو الأعلى
  nisba:
    - المودودي
ids:
  shamela: 197
review:
  status: model-labelled
