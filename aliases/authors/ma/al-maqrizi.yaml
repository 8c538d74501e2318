id: al-maqrizi
name:
  ar: المقريزي
  en: al-Maqrizi
  translit: al-Maqrīzī
born: 766
died: 845
prominence: 4
school: shafii
tradition: sunni
regions:
  - egypt
teachers:
  - ibn-khaldun
  - siraj-al-din-al-bulqini
  - zayn-al-din-al-iraqi
aliases:
  full:
    - أحمد بن علي بن عبد القادر
  kunya:
    - أبو العباس
  laqab:
    - تقي الدين
  nisba:
    - المقريزي
    - العبيدي
ids:
  shamela: 693
  openiti: 0845Maqrizi
  wikidata: Q293604
  viaf: "88345774"
  lc: n80056737
  tdv: makrizi
note: Historian of Egypt and topographer of Cairo.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
