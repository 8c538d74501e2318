id: ibn-allan
name:
  ar: ابن علان
  en: Ibn Allan
  translit: Ibn ʻAllān
born: 980 or 996
died: 1057
prominence: 3
school: shafii
tradition: sunni
regions:
  - hijaz
aliases:
  full:
    - محمد علي بن محمد بن علان
  nisba:
    - البكري
    - الصديقي
    - المكي
    - الشافعي
ids:
  shamela: 430
  openiti: 1057IbnCallan
  wikidata: Q16126562
  tdv: ibn-allan
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
