id: ibn-abi-al-fath-al-bali
name:
  ar: ابن أبي الفتح البعلي
  en: Ibn Abi al-Fath al-Ba'li
born: 645
died: 709
prominence: 2
school: hanbali
aliases:
  full:
    - محمد بن أبي الفتح بن أبي الفضل
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
ids:
  shamela: 982
  openiti: 0709IbnAbiFathShamsDinBacli
sources:
  - work: kahhala
    at: 11/116
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/141
    for:
      - name
      - born
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled
