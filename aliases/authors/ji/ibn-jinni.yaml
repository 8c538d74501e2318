id: ibn-jinni
name:
  ar: ابن جني
  en: Ibn Jinni
  translit: Ibn Jinnī
born: before 330
died: 392
prominence: 4
fields:
  - grammarian
regions:
  - iraq
teachers:
  - abu-ali-al-farisi
aliases:
  full:
    - عثمان بن جني
  kunya:
    - أبو الفتح
  nisba:
    - الموصلي
ids:
  shamela: 830
  openiti: 0392IbnJinniMawsili
  wikidata: Q6535133
  lc: n82162157
  tdv: ibn-cinni
note: Grammarian from Mosul, a theorist of Arabic morphology and phonetics.
sources:
  - work: kahhala
    at: 6/251
    for:
      - name
      - died
    says:
      born: 330
  - work: zirikli
    at: ابن جني
    for:
      - name
      - died
  - work: tdv
    at: ibn-cinni
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
