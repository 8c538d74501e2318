id: al-farra
name:
  ar: أبو زكريا الفراء
  en: Abu Zakariyya al-Farra
died: 207
prominence: 3
aliases:
  known-as:
    - الفراء
    - يحيى بن زياد الفراء
  full:
    - يحيى بن زياد بن عبد الله
  kunya:
    - أبو زكريا
  nisba:
    - الفراء
    - الديلمي
    - الكوفي
ids:
  shamela: 130
  openiti: 0207IbnZiyadFarra
  wikidata: Q16118116
review:
  status: model-labelled
