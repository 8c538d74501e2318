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
fields:
  - historian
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
  - work: kahhala
    at: 2/11
    for:
      - name
      - died
    says:
      born: 769
  - work: hadiyya
    at: 1/127
    for:
      - name
      - died
      - school
    says:
      born: 769
  - work: zirikli
    at: المقريزي
    for:
      - name
      - born
      - died
  - work: tdv
    at: makrizi
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
