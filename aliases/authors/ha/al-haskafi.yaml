id: al-haskafi
name:
  ar: علاء الدين الحصكفي
  en: Ala al-Din al-Haskafi
  translit: ʻAlāʼ al-Dīn al-Ḥaṣkafī
born: 1025
died: 1088
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
regions:
  - syria
aliases:
  known-as:
    - الحصكفي
  full:
    - محمد بن علي بن محمد
  laqab:
    - علاء الدين
  nisba:
    - الحصكفي
    - الدمشقي
    - الحنفي
ids:
  shamela: 2646
  openiti: 1088IbnCaliHaskafi
  wikidata: Q20391759
  viaf: "47163657"
  tdv: haskefi
sources:
  - work: kahhala
    at: 11/56
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/295
    for:
      - died
      - school
    says:
      born: 1021
  - work: tdv
    at: haskefi
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
