id: muhammad-al-khudari-bak
name:
  ar: محمد الخضري بك
  en: Muhammad al-Khudari Bak
died: 1345
prominence: 3
aliases:
  known-as:
    - الخضري بك
    - محمد الخضري
  full:
    - محمد بن عفيفي
  nisba:
    - الخضري
    - الباجوري
ids:
  shamela: 1016
  openiti: 1345IbnCafifiKhudari
  wikidata: Q12240799
review:
  status: model-labelled
