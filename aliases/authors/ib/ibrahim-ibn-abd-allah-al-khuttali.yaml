id: ibrahim-ibn-abd-allah-al-khuttali
name:
  ar: إبراهيم بن عبد الله الختلي
  en: Ibrahim ibn Abd Allah al-Khuttali
died: about 270
prominence: 1
aliases:
  known-as:
    - ابن الجنيد الختلي
  full:
    - إبراهيم بن عبد الله بن الجنيد
  kunya:
    - أبو إسحاق
  nisba:
    - الختلي
ids:
  shamela: 1894
  openiti: 0270IbnCabdAllahKhutali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
