id: baha-al-din-al-subki
name:
  ar: بهاء الدين السبكي
  en: Baha al-Din al-Subki
died: 773
prominence: 2
school: shafii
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
  - work: kahhala
    at: 2/12
    for:
      - name
      - school
  - work: hadiyya
    at: 1/113
    for:
      - name
      - school
    says:
      died: 772
  - work: tdv
    at: subki-bahaeddin
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
