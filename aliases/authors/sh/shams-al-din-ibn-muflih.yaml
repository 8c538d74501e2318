id: shams-al-din-ibn-muflih
name:
  ar: شمس الدين ابن مفلح
  en: Shams al-Din Ibn Muflih
  translit: Shams al-Dīn ibn Mufliḥ
born: about 710
died: 763
prominence: 3
school: hanbali
tradition: sunni
fields:
  - jurist
regions:
  - syria
teachers:
  - ibn-taymiyya
  - al-mizzi
  - al-dhahabi
aliases:
  known-as:
    - ابن مفلح
  full:
    - محمد بن مفلح بن محمد بن مفرج
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - المقدسي
    - الراميني
    - الصالحي
    - الحنبلي
ids:
  shamela: 579
  openiti: 0763IbnMuflihMaqdisi
  wikidata: Q5984233
  tdv: ibn-muflih-semseddin
note: Hanbali jurist and author of al-Furu, not his descendant Burhan al-Din.
sources:
  - work: kahhala
    at: 12/44
    for:
      - name
      - died
      - school
    says:
      born: 710
  - work: hadiyya
    at: 2/162
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-muflih-semseddin
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
