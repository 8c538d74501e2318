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
fields:
  - jurist
  - historian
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
  - work: kahhala
    at: 1/229
    for:
      - name
      - died
      - school
    says:
      born: 1231
  - work: hadiyya
    at: 1/191
    for:
      - name
      - died
      - school
  - work: tdv
    at: dahlan-ahmed-b-zeyni
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
