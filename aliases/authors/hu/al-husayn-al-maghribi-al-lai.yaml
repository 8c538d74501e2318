id: al-husayn-al-maghribi-al-lai
name:
  ar: الحسين بن محمد المغربي
  en: al-Husayn ibn Muhammad al-Maghribi
born: 1048
died: 1119
prominence: 2
aliases:
  full:
    - الحسين بن محمد بن سعيد
  nisba:
    - المغربي
    - اللاعي
ids:
  shamela: 2796
  openiti: 1119IbnMuhammadMaghribi
  wikidata: Q60845078
sources:
  - work: kahhala
    at: 4/51
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/323
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
