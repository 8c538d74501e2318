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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
