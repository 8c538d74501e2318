id: abu-al-futuh-al-razi
name:
  ar: أبو الفتوح الرازي
  en: Abu al-Futuh al-Razi
died: after 552
prominence: 2
tradition: twelver
regions:
  - iran
aliases:
  full:
    - الحسين بن علي بن محمد
  nisba:
    - الخزاعي
review:
  status: model-labelled
