id: hannad-ibn-al-sari
name:
  ar: هناد بن السري
  en: Hannad ibn al-Sari
born: 152
died: 243
prominence: 2
aliases:
  known-as:
    - هناد
  full:
    - هناد بن السري بن مصعب
  kunya:
    - أبو السري
  nisba:
    - التميمي
    - الكوفي
ids:
  shamela: 305
  openiti: 0243HannadIbnSari
  wikidata: Q12250101
sources:
  - work: kahhala
    at: 13/154
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/511
    for:
      - name
      - died
  - work: zirikli
    at: هناد بن السري
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "7320"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
