id: baha-al-din-al-subki
name:
  ar: بهاء الدين السبكي
  en: Baha al-Din al-Subki
died: 773
prominence: 2
aliases:
  full:
    - أحمد بن علي بن عبد الكافي
  kunya:
    - أبو حامد
  laqab:
    - بهاء الدين
  nisba:
    - السبكي
    - الشافعي
ids:
  shamela: 2774
  openiti: 0773BahaDinSubki
  wikidata: Q20415223
  tdv: subki-bahaeddin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
