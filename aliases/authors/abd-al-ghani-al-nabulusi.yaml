id: abd-al-ghani-al-nabulusi
name:
  ar: عبد الغني النابلسي
  en: Abd al-Ghani al-Nabulusi
died: 1143
prominence: 4
aliases:
  known-as:
    - النابلسي
  full:
    - عبد الغني بن إسماعيل بن عبد الغني
  nisba:
    - النابلسي
    - الدمشقي
    - الحنفي
ids:
  shamela: 916
  openiti: 1143CabdGhaniNabulusi
  wikidata: Q4164547
review:
  status: model-labelled
