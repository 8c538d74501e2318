id: abd-al-rahman-al-sufi
name:
  ar: عبد الرحمن الصوفي
  en: Abd al-Rahman al-Sufi
died: 376
prominence: 2
aliases:
  full:
    - عبد الرحمن بن عمر
  kunya:
    - أبو الحسين
  nisba:
    - الصوفي
    - الرازي
  exonym:
    - Azophi
review:
  status: model-labelled
