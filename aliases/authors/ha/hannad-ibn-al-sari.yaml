id: hannad-ibn-al-sari
name:
  ar: هناد بن السري
  en: Hannad ibn al-Sari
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
