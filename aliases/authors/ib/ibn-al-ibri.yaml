id: ibn-al-ibri
name:
  ar: ابن العبري
  en: Ibn al-Ibri
  translit: Ibn al-ʻIbrī
born: 623
died: 685
prominence: 3
tradition: christian
fields:
  - historian
regions:
  - jazira
  - iran
aliases:
  full:
    - غريغوريوس بن أهرون
  kunya:
    - أبو الفرج
  nisba:
    - الملطي
  exonym:
    - Bar Hebraeus
    - Barhebraeus
    - Abulpharagius
    - Abulfaragius
ids:
  shamela: 739
  openiti: 0685IbnCibri
  wikidata: Q380295
  viaf: "81959220"
  tdv: ibnul-ibri
sources:
  - work: kahhala
    at: 8/39
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/812
    for:
      - name
      - died
    says:
      born: 634
  - work: zirikli
    at: ابن العبري
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnul-ibri
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
