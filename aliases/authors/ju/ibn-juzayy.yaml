id: ibn-juzayy
name:
  ar: ابن جزي
  en: Ibn Juzayy
  translit: Ibn Juzayy
born: 693
died: 741
prominence: 3
school: maliki
tradition: sunni
fields:
  - exegete
  - jurist
regions:
  - andalus
aliases:
  full:
    - محمد بن أحمد بن محمد بن جزي
  kunya:
    - أبو القاسم
  nisba:
    - الكلبي
    - الغرناطي
    - المالكي
ids:
  shamela: 1332
  openiti: 0741IbnAhmadGharnatiKalbi
  wikidata: Q3773066
  viaf: "246174539"
  lc: n83124006
  tdv: ibn-cuzey
note: Jurist and exegete of Granada, whose son wrote down the travels of Ibn Battuta.
sources:
  - work: kahhala
    at: 9/11
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-cuzey
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
