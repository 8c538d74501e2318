id: shihab-al-din-al-khafaji
name:
  ar: شهاب الدين الخفاجي
  en: Shihab al-Din al-Khafaji
died: 1069
prominence: 3
aliases:
  known-as:
    - الشهاب الخفاجي
    - الخفاجي
  full:
    - أحمد بن محمد بن عمر
  laqab:
    - شهاب الدين
  nisba:
    - الخفاجي
    - المصري
    - الحنفي
ids:
  shamela: 711
  openiti: 1069ShihabDinKhafaji
review:
  status: model-labelled
