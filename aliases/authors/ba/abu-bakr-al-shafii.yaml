id: abu-bakr-al-shafii
name:
  ar: أبو بكر الشافعي
  en: Abu Bakr al-Shafi'i
died: 354
prominence: 2
aliases:
  full:
    - محمد بن عبد الله بن إبراهيم بن عبدويه
  kunya:
    - أبو بكر
  nisba:
    - الشافعي
    - البزاز
    - البغدادي
ids:
  shamela: 374
  openiti: 0354IbnCabdAllahBazzaz
  wikidata: Q136709815
  tdv: ebu-bekir-es-safii
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
