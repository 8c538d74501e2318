id: ibn-wahb-al-katib
name:
  ar: ابن وهب الكاتب
  en: Ibn Wahb al-Katib
died: after 335
prominence: 2
aliases:
  known-as:
    - أبو الحسين الكاتب
  full:
    - إسحاق بن إبراهيم بن سليمان بن وهب
  kunya:
    - أبو الحسين
ids:
  shamela: 2877
  openiti: 0335IbnWahbKatib
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
