id: al-haddad-al-mahdawi
name:
  ar: الحداد المهدوي
  en: al-Haddad al-Mahdawi
died: after 485
prominence: 1
aliases:
  full:
    - علي بن محمد بن ثابت
  kunya:
    - أبو الحسن
  nisba:
    - الخولاني
    - المهدوي
ids:
  shamela: 1770
  openiti: 0485IbnMuhammadHaddadMahdawi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
