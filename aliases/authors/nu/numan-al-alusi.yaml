id: numan-al-alusi
name:
  ar: نعمان الألوسي
  en: Nu'man al-Alusi
died: 1317
prominence: 2
aliases:
  known-as:
    - ابن الألوسي
  full:
    - نعمان بن محمود بن عبد الله
  kunya:
    - أبو البركات
  laqab:
    - خير الدين
  nisba:
    - الألوسي
    - البغدادي
ids:
  shamela: 480
  openiti: 1317KhayrDinAlusi
  wikidata: Q12248689
  tdv: alusi-numan-b-mahmud
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
