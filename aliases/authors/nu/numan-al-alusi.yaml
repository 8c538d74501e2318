id: numan-al-alusi
name:
  ar: نعمان الألوسي
  en: Nu'man al-Alusi
born: 1252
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
  - work: kahhala
    at: 13/107
    for:
      - name
      - died
  - work: hadiyya
    at: 2/496
    for:
      - name
  - work: zirikli
    at: ابن الألوسي
    for:
      - name
      - born
      - died
  - work: tdv
    at: alusi-numan-b-mahmud
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
