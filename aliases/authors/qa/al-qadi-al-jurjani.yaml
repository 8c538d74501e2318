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
  - work: kahhala
    at: 7/123
    for:
      - died
  - work: hadiyya
    at: 1/684
    for:
      - name
      - died
  - work: tdv
    at: curcani-ebul-hasan
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
