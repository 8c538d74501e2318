id: ibrahim-al-halabi
name:
  ar: إبراهيم الحلبي
  en: Ibrahim al-Halabi
  translit: Ibrāhīm al-Ḥalabī
died: 956
prominence: 3
school: hanafi
tradition: sunni
regions:
  - anatolia
  - syria
aliases:
  full:
    - إبراهيم بن محمد بن إبراهيم
  laqab:
    - برهان الدين
  nisba:
    - الحلبي
    - الحنفي
ids:
  shamela: 1681
  openiti: 0956IbnMuhammadHalabiHanafi
  wikidata: Q4195341
  viaf: "44293423"
  lc: nr90022774
  tdv: halebi-ibrahim-b-muhammed
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
