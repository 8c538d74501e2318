id: al-aswad-al-ghundijani
name:
  ar: الأسود الغندجاني
  en: al-Aswad al-Ghundijani
died: about 430
prominence: 1
aliases:
  known-as:
    - أبو محمد الأعرابي
  full:
    - الحسن بن أحمد
  kunya:
    - أبو محمد
  nisba:
    - الغندجاني
    - الأعرابي
ids:
  shamela: 841
  openiti: 0430AswadGhundijani
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
