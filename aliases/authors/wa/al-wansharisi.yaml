id: al-wansharisi
name:
  ar: الونشريسي
  en: al-Wansharisi
  translit: al-Wansharīsī
born: about 834
died: 914
prominence: 3
school: maliki
tradition: sunni
fields:
  - jurist
regions:
  - maghrib
aliases:
  full:
    - أحمد بن يحيى بن محمد
  kunya:
    - أبو العباس
  nisba:
    - الونشريسي
    - التلمساني
    - المالكي
ids:
  shamela: 1689
  openiti: 0914IbnYahyaWansharisi
  wikidata: Q16117724
  tdv: venserisi
sources:
  - work: kahhala
    at: 2/205
    for:
      - name
      - died
      - school
    says:
      born: 834
  - work: hadiyya
    at: 1/138
    for:
      - died
  - work: tdv
    at: venserisi
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
