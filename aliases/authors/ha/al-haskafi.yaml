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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
review:
  status: model-labelled
