id: ahmad-zayni-dahlan
name:
  ar: أحمد زيني دحلان
  en: Ahmad Zayni Dahlan
  translit: Aḥmad Zaynī Daḥlān
born: 1231 or 1232
died: 1304
prominence: 3
school: shafii
tradition: sunni
regions:
  - hijaz
aliases:
  known-as:
    - زيني دحلان
    - أحمد دحلان
  full:
    - أحمد بن زيني دحلان
  nisba:
    - المكي
    - الشافعي
ids:
  shamela: 2392
  openiti: 1304Dahlan
  wikidata: Q12178897
  lc: n84145962
  tdv: dahlan-ahmed-b-zeyni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
