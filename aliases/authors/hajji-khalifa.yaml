id: hajji-khalifa
name:
  ar: حاجي خليفة
  en: Hajji Khalifa
died: 1067
prominence: 4
aliases:
  known-as:
    - كاتب جلبي
  full:
    - مصطفى بن عبد الله
  nisba:
    - القسطنطيني
    - الرومي
    - الحنفي
  regional:
    - Kâtip Çelebi
ids:
  shamela: 321
  openiti: 1067HajjiKhalifa
  wikidata: Q390123
review:
  status: model-labelled
