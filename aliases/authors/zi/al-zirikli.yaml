id: al-zirikli
name:
  ar: خير الدين الزركلي
  en: Khayr al-Din al-Zirikli
  translit: Khayr al-Dīn al-Ziriklī
born: 1310
died: 1396
prominence: 3
fields:
  - historian
  - poet
regions:
  - syria
  - egypt
  - hijaz
aliases:
  known-as:
    - الزركلي
  full:
    - خير الدين بن محمود بن محمد
  nisba:
    - الزركلي
    - الدمشقي
ids:
  shamela: 712
  openiti: 1396KhayrDinZirikli
  wikidata: Q17057004
  viaf: "15578201"
  lc: n83017847
sources:
  - work: takmila
    at: "177"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
