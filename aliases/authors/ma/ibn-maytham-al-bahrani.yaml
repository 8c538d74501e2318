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
sources:
  - work: kahhala
    at: 13/55
    for:
      - name
    says:
      died: 679
  - work: hadiyya
    at: 2/486
    for:
      - name
    says:
      died: 679
review:
  status: model-labelled
