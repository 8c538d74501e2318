id: al-bakharzi
name:
  ar: الباخرزي
  en: al-Bakharzi
died: 467
prominence: 2
aliases:
  full:
    - علي بن الحسن بن علي
  kunya:
    - أبو الحسن
  nisba:
    - الباخرزي
ids:
  shamela: 670
  openiti: 0467IbnHasanBakharzi
  wikidata: Q3334439
  viaf: "24589217"
  tdv: baharzi-ali-b-hasan
sources:
  - work: kahhala
    at: 7/65
    for:
      - name
      - died
  - work: hadiyya
    at: 1/692
    for:
      - name
      - died
  - work: zirikli
    at: الباخرزي
    for:
      - name
      - died
  - work: tdv
    at: baharzi-ali-b-hasan
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
