id: al-qadi-al-jurjani
name:
  ar: القاضي الجرجاني
  en: al-Qadi al-Jurjani
died: 392
prominence: 2
aliases:
  full:
    - علي بن عبد العزيز
  kunya:
    - أبو الحسن
  nisba:
    - الجرجاني
ids:
  shamela: 94
  openiti: 0392IbnCabdCazizJurjani
  wikidata: Q124768380
  tdv: curcani-ebul-hasan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
