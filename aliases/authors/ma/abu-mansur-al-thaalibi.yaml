id: abu-mansur-al-thaalibi
name:
  ar: أبو منصور الثعالبي
  en: Abu Mansur al-Tha'alibi
  translit: Abū Manṣūr al-Thaʻālibī
born: 350
died: 429
prominence: 4
fields:
  - litterateur
regions:
  - khurasan
aliases:
  known-as:
    - الثعالبي
  full:
    - عبد الملك بن محمد بن إسماعيل
  kunya:
    - أبو منصور
  nisba:
    - الثعالبي
    - النيسابوري
ids:
  shamela: 112
  openiti: 0429AbuMansurThacalibi
  wikidata: Q1231017
  viaf: "302752415"
  tdv: sealibi-ebu-mansur
note: Anthologist and philologist of Nishapur.
sources:
  - work: kahhala
    at: 6/189
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/625
    for:
      - name
      - born
      - died
  - work: tdv
    at: sealibi-ebu-mansur
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
