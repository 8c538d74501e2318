id: ahmad-rida-khan
name:
  ar: أحمد رضا خان البريلوي
  en: Ahmad Rida Khan al-Barelwi
died: 1340
prominence: 4
aliases:
  known-as:
    - أحمد رضا خان
    - أحمد رضا البريلوي
  full:
    - أحمد رضا بن نقي علي
  nisba:
    - البريلوي
    - القادري
    - الحنفي
  regional:
    - Ahmed Raza Khan
    - Ala Hazrat
review:
  status: model-labelled
