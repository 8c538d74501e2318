id: al-rummani
name:
  ar: الرماني
  en: al-Rummani
died: 384
prominence: 2
aliases:
  full:
    - علي بن عيسى بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الرماني
    - المعتزلي
ids:
  shamela: 1237
  openiti: 0384AbuHasanRummani
  wikidata: Q28714944
  viaf: "100302830"
  tdv: rummani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
