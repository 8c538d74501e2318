id: abu-bakr-al-shafii
name:
  ar: أبو بكر الشافعي
  en: Abu Bakr al-Shafi'i
born: 260
died: 354
prominence: 2
school: shafii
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
  - work: kahhala
    at: 10/194
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/44
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-bekir-es-safii
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
