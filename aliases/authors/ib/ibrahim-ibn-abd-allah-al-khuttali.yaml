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
  tdv: hutteli-ibnul-cuneyd
sources:
  - work: kahhala
    at: 1/51
    for:
      - name
    says:
      died: 260
  - work: tdv
    at: hutteli-ibnul-cuneyd
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
