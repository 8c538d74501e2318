id: al-rummani
name:
  ar: الرماني
  en: al-Rummani
born: 296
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
  - work: kahhala
    at: 7/162
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/683
    for:
      - name
      - died
  - work: tdv
    at: rummani
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
