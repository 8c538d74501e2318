id: abu-al-qasim-hamid-rasihi
name:
  ar: أبو القاسم حامض رأسه
  en: Abu al-Qasim Hamid Ra'sihi
died: 329
prominence: 1
aliases:
  known-as:
    - حامض رأسه
  full:
    - عبد الله بن محمد بن إسحاق بن يزيد
  kunya:
    - أبو القاسم
  nisba:
    - المروزي
    - البغدادي
ids:
  shamela: 1629
  openiti: 0329IbnMuhammadMarwaziHamid
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
