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
fields:
  - traditionist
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
  - work: kahhala
    at: 11/54
    for:
      - name
      - died
    says:
      born: 996
  - work: hadiyya
    at: 2/283
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-allan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
