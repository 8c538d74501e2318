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
sources:
  - work: kahhala
    at: 4/35
    for:
      - name
    says:
      died: alive in 552
  - work: hadiyya
    at: 1/312
    for:
      - name
    says:
      died: about 535
review:
  status: model-labelled
