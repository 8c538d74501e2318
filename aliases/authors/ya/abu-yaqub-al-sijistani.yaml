id: abu-yaqub-al-sijistani
name:
  ar: أبو يعقوب السجستاني
  en: Abu Ya'qub al-Sijistani
died: after 361
prominence: 2
aliases:
  full:
    - إسحاق بن أحمد
  kunya:
    - أبو يعقوب
  nisba:
    - السجستاني
    - السجزي
review:
  status: model-labelled
