id: izz-al-din-ibn-fahd
name:
  ar: عز الدين ابن فهد
  en: Izz al-Din Ibn Fahd
died: 920
prominence: 1
regions:
  - hijaz
aliases:
  known-as:
    - العز ابن فهد المكي
  full:
    - عبد العزيز بن عمر
ids:
  shamela: 2832
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
