id: abu-yaqub-al-warjalani
name:
  ar: أبو يعقوب الوارجلاني
  en: Abu Ya'qub al-Warjalani
died: 570
prominence: 2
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
review:
  status: model-labelled
