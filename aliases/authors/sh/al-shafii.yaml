id: al-shafii
name:
  ar: الشافعي
  en: al-Shafi'i
  translit: al-Shāfiʻī
born: 150
died: 204
prominence: 5
school: shafii
tradition: sunni
fields:
  - jurist
  - legal-theorist
regions:
  - hijaz
  - iraq
  - egypt
teachers:
  - malik-ibn-anas
  - sufyan-ibn-uyayna
  - muhammad-ibn-al-hasan-al-shaybani
aliases:
  known-as:
    - الإمام الشافعي
  full:
    - محمد بن إدريس بن العباس بن عثمان بن شافع
  kunya:
    - أبو عبد الله
  nisba:
    - الشافعي
    - المطلبي
    - القرشي
    - المكي
ids:
  shamela: 20
  openiti: 0204Shafici
  wikidata: Q294281
  viaf: "122088668"
  tdv: safii
note: Jurist and legal theorist, eponym of the Shafi'i school.
sources:
  - work: kahhala
    at: 9/32
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/9
    for:
      - name
      - born
      - died
      - school
  - work: taqrib
    at: "5717"
    for:
      - name
  - work: tdv
    at: safii
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
