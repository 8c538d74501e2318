id: muhammad-al-khudari-bak
name:
  ar: محمد الخضري بك
  en: Muhammad al-Khudari Bak
  translit: Muḥammad al-Khuḍarī Bik
born: 1289
died: 1345
prominence: 3
tradition: sunni
fields:
  - historian
regions:
  - egypt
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
  viaf: "48162863"
  lc: n84077020
note: Egyptian historian and teacher of law, not the grammarian al-Khudari al-Dimyati.
sources:
  - work: kahhala
    at: 10/295
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
