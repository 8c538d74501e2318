id: ishaq-al-busti
name:
  ar: إسحاق البستي
  en: Ishaq al-Busti
died: 307
prominence: 1
aliases:
  full:
    - إسحاق بن إبراهيم
  kunya:
    - أبو محمد
  nisba:
    - البستي
ids:
  shamela: 3138
sources:
  - work: hadiyya
    at: 1/199
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
