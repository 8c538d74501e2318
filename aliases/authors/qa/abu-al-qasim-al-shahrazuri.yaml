id: abu-al-qasim-al-shahrazuri
name:
  ar: أبو القاسم الشهرزوري
  en: Abu al-Qasim al-Shahrazuri
died: 427
prominence: 1
school: maliki
aliases:
  full:
    - عبد العزيز بن علي بن الحسن
  kunya:
    - أبو القاسم
  nisba:
    - الشهرزوري
ids:
  shamela: 2211
  openiti: 0427IbnCaliShahrazuri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
