id: ibn-zulaq
name:
  ar: ابن زولاق
  en: Ibn Zulaq
died: 387
prominence: 2
regions:
  - egypt
aliases:
  full:
    - الحسن بن إبراهيم بن الحسين
  kunya:
    - أبو محمد
  nisba:
    - الليثي
    - المصري
ids:
  shamela: 1038
  tdv: ibn-zulak
sources:
  - work: hadiyya
    at: 1/273
    for:
      - name
      - died
  - work: tdv
    at: ibn-zulak
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
