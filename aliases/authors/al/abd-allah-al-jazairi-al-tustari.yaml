id: abd-allah-al-jazairi-al-tustari
name:
  ar: عبد الله الجزائري التستري
  en: Abd Allah al-Jaza'iri al-Tustari
born: 1114
died: 1173
prominence: 1
tradition: twelver
aliases:
  full:
    - عبد الله بن نور الدين بن نعمة الله
  nisba:
    - الموسوي
ids:
  shamela: 1215
  openiti: 1173IbnCaliMusawiTustari
sources:
  - work: kahhala
    at: 6/160
    for:
      - died
  - work: zirikli
    at: عبد الله الجزائري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
