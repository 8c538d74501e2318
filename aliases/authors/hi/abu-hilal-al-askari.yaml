id: abu-hilal-al-askari
name:
  ar: أبو هلال العسكري
  en: Abu Hilal al-Askari
  translit: Abū Hilāl al-ʻAskarī
died: about 395
prominence: 3
regions:
  - iran
aliases:
  full:
    - الحسن بن عبد الله بن سهل
  kunya:
    - أبو هلال
  nisba:
    - العسكري
ids:
  shamela: 348
  openiti: 0395AbuHilalCaskari
  wikidata: Q4670215
  viaf: "37716550"
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
