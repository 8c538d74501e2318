id: al-haytham-ibn-kulayb-al-shashi
name:
  ar: الهيثم بن كليب الشاشي
  en: al-Haytham ibn Kulayb al-Shashi
died: 335
prominence: 2
aliases:
  known-as:
    - الشاشي
  full:
    - الهيثم بن كليب بن سريج
  kunya:
    - أبو سعيد
  nisba:
    - الشاشي
    - البنكثي
ids:
  shamela: 521
  openiti: 0335IbnKulaybShashi
  wikidata: Q25528820
  tdv: sasi-heysem-b-kuleyb
sources:
  - work: kahhala
    at: 13/156
    for:
      - name
  - work: hadiyya
    at: 2/512
    for:
      - name
      - died
  - work: zirikli
    at: الشاشي
    for:
      - name
      - died
  - work: tdv
    at: sasi-heysem-b-kuleyb
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
