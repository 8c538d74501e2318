id: ibn-tulun-al-salihi
name:
  ar: ابن طولون الصالحي
  en: Ibn Tulun al-Salihi
  translit: Ibn Ṭūlūn al-Ṣāliḥī
born: 880
died: 953
prominence: 3
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - syria
teachers:
  - ibn-al-mibrad
  - al-nuaymi
aliases:
  known-as:
    - ابن طولون
  full:
    - محمد بن علي بن أحمد بن علي بن خمارويه بن طولون
  laqab:
    - شمس الدين
  nisba:
    - الدمشقي
    - الصالحي
    - الحنفي
ids:
  shamela: 468
  openiti: 0953IbnTulun
  wikidata: Q55875033
  lc: n85052231
  tdv: ibn-tolun-semseddin
note: Historian and polymath of Damascus, not the ruler of Egypt.
sources:
  - work: kahhala
    at: 11/51
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/240
    for:
      - born
      - died
      - school
  - work: zirikli
    at: ابن طولون
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-tolun-semseddin
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
