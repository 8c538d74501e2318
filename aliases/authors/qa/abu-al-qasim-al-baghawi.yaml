id: abu-al-qasim-al-baghawi
name:
  ar: أبو القاسم البغوي
  en: Abu al-Qasim al-Baghawi
died: 317
prominence: 2
aliases:
  known-as:
    - ابن بنت منيع
  full:
    - عبد الله بن محمد بن عبد العزيز بن المرزبان
  kunya:
    - أبو القاسم
  nisba:
    - البغوي
    - البغدادي
ids:
  shamela: 56
  openiti: 0317AbuQasimBaghawi
  wikidata: Q12177806
  tdv: begavi-ebul-kasim
sources:
  - work: kahhala
    at: 6/126
    for:
      - name
      - died
  - work: hadiyya
    at: 1/444
    for:
      - name
    says:
      died: 313
  - work: tdv
    at: begavi-ebul-kasim
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
