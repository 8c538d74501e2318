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
  - work: kahhala
    at: 3/197
    for:
      - name
    says:
      died: alive in 428
  - work: hadiyya
    at: 1/275
    says:
      died: about 428
  - work: shamela
    for:
      - died
review:
  status: model-labelled
