id: abu-al-abbas-al-sharishi
name:
  ar: أبو العباس الشريشي
  en: Abu al-Abbas al-Sharishi
died: 619
prominence: 2
aliases:
  known-as:
    - الشريشي
  full:
    - أحمد بن عبد المؤمن بن موسى
  kunya:
    - أبو العباس
  nisba:
    - الشريشي
    - القيسي
ids:
  shamela: 2969
  openiti: 0619AbuCabbasSharishi
  wikidata: Q2829407
  viaf: "14633614"
  tdv: serisi
sources:
  - work: kahhala
    at: 1/304
    for:
      - name
      - died
  - work: hadiyya
    at: 1/90
    for:
      - name
      - died
  - work: tdv
    at: serisi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
