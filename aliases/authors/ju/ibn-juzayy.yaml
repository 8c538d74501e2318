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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
