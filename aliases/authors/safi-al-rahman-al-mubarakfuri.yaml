id: safi-al-rahman-al-mubarakfuri
name:
  ar: صفي الرحمن المباركفوري
  en: Safi al-Rahman al-Mubarakfuri
died: 1427
prominence: 4
aliases:
  known-as:
    - المباركفوري
    - Mubarakpuri
  full:
    - صفي الرحمن بن عبد الله
  nisba:
    - المباركفوري
    - Mubarakpuri
ids:
  shamela: 451
review:
  status: model-labelled
