id: ibrahim-al-halabi
name:
  ar: إبراهيم الحلبي
  en: Ibrahim al-Halabi
  translit: Ibrāhīm al-Ḥalabī
died: 956
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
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
  - work: kahhala
    at: 1/80
    for:
      - name
      - died
  - work: hadiyya
    at: 1/27
    for:
      - name
      - died
      - school
  - work: tdv
    at: halebi-ibrahim-b-muhammed
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
