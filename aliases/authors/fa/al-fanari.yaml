id: al-fanari
name:
  ar: الفناري
  en: al-Fanari
  translit: al-Fanārī
born: 751
died: 834
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - logician
  - sufi
regions:
  - anatolia
teachers:
  - al-babarti
aliases:
  full:
    - محمد بن حمزة بن محمد
  laqab:
    - شمس الدين
  nisba:
    - الفناري
    - الرومي
    - الحنفي
  regional:
    - Molla Fenari
ids:
  shamela: 2585
  openiti: 0834IbnHamzaFanari
  wikidata: Q6896332
  viaf: "72496453"
sources:
  - work: kahhala
    at: 9/272
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/188
    for:
      - name
      - born
      - died
      - school
  - work: zirikli
    at: الفناري
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
