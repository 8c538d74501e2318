id: abu-hilal-al-askari
name:
  ar: أبو هلال العسكري
  en: Abu Hilal al-Askari
  translit: Abū Hilāl al-ʻAskarī
died: about 395
prominence: 3
fields:
  - litterateur
  - philologist
  - rhetorician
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
  tdv: askeri-ebu-hilal
sources:
  - work: kahhala
    at: 3/240
    for:
      - name
    says:
      died: alive in 395
  - work: hadiyya
    at: 1/273
    for:
      - name
    says:
      died: 395
  - work: tdv
    at: askeri-ebu-hilal
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
