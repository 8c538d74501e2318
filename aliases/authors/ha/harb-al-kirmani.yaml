id: harb-al-kirmani
name:
  ar: حرب الكرماني
  en: Harb al-Kirmani
died: 280
prominence: 2
school: hanbali
teachers:
  - ahmad-ibn-hanbal
aliases:
  full:
    - حرب بن إسماعيل بن خلف
  kunya:
    - أبو محمد
  nisba:
    - الكرماني
ids:
  shamela: 1198
  openiti: 0280IbnIsmacilKirmani
sources:
  - work: hadiyya
    at: 1/264
    for:
      - name
    says:
      died: 288
  - work: shamela
    for:
      - died
review:
  status: model-labelled
