id: ibn-imam-al-sakhra-al-bayani
name:
  ar: ابن إمام الصخرة البياني
  en: Ibn Imam al-Sakhra al-Bayani
died: 766
prominence: 1
aliases:
  known-as:
    - ابن إمام الصخرة
  full:
    - محمد بن إبراهيم بن محمد بن أبي بكر
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  shamela: 1916
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
