id: abu-sad-al-baghdadi
name:
  ar: أبو سعد البغدادي
  en: Abu Sa'd al-Baghdadi
died: 540
prominence: 1
aliases:
  full:
    - أحمد بن محمد بن أحمد بن الحسن
  kunya:
    - أبو سعد
  nisba:
    - البغدادي
    - الأصبهاني
ids:
  shamela: 2243
  openiti: 0540IbnAhmadAbuSacdIsbahani
  tdv: ebu-sad-el-bagdadi
sources:
  - work: tdv
    at: ebu-sad-el-bagdadi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
