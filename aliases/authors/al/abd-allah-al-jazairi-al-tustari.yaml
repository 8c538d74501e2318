id: abd-allah-al-jazairi-al-tustari
name:
  ar: عبد الله الجزائري التستري
  en: Abd Allah al-Jaza'iri al-Tustari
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
  - work: shamela
    for:
      - died
review:
  status: model-labelled
