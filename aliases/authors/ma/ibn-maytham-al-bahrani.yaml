id: ibn-maytham-al-bahrani
name:
  ar: ابن ميثم البحراني
  en: Ibn Maytham al-Bahrani
died: after 681
prominence: 2
tradition: twelver
regions:
  - eastern-arabia
aliases:
  known-as:
    - ميثم البحراني
  full:
    - ميثم بن علي بن ميثم
  laqab:
    - كمال الدين
review:
  status: model-labelled
