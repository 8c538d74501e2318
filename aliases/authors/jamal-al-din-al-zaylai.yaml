id: jamal-al-din-al-zaylai
name:
  ar: جمال الدين الزيلعي
  en: Jamal al-Din al-Zayla'i
died: 762
prominence: 3
aliases:
  known-as:
    - الزيلعي
    - الجمال الزيلعي
  full:
    - عبد الله بن يوسف بن محمد
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - الزيلعي
    - الحنفي
ids:
  shamela: 88
  openiti: 0762IbnYusufZaylaci
review:
  status: model-labelled
