id: abu-yaqub-al-warjalani
name:
  ar: أبو يعقوب الوارجلاني
  en: Abu Ya'qub al-Warjalani
died: 570
prominence: 2
school: ibadi
aliases:
  known-as:
    - الوارجلاني
  full:
    - يوسف بن إبراهيم
  kunya:
    - أبو يعقوب
  nisba:
    - الوارجلاني
    - السدراتي
    - الإباضي
sources:
  - work: kahhala
    at: 13/267
    for:
      - died
review:
  status: model-labelled
