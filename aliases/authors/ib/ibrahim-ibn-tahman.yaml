id: ibrahim-ibn-tahman
name:
  ar: إبراهيم بن طهمان
  en: Ibrahim ibn Tahman
died: 168
prominence: 2
aliases:
  known-as:
    - ابن طهمان
  full:
    - إبراهيم بن طهمان بن شعبة
  kunya:
    - أبو سعيد
  nisba:
    - الخراساني
    - الهروي
ids:
  shamela: 398
  openiti: 0168IbnTahman
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
