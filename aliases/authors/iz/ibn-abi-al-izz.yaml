id: ibn-abi-al-izz
name:
  ar: ابن أبي العز
  en: Ibn Abi al-Izz
  translit: Ibn Abī al-ʻIzz
born: 731
died: 792
prominence: 3
school: hanafi
tradition: sunni
fields:
  - jurist
  - theologian
regions:
  - syria
teachers:
  - ibn-kathir
aliases:
  full:
    - علي بن علي بن محمد بن أبي العز
    - محمد بن علي بن محمد بن أبي العز
  laqab:
    - صدر الدين
  nisba:
    - الحنفي
    - الأذرعي
    - الصالحي
    - الدمشقي
ids:
  shamela: 170
  openiti: 0792SadrDinIbnAbiCizzAdhraci
  wikidata: Q5984169
  lc: n84173630
  tdv: ibn-ebul-iz
sources:
  - work: kahhala
    at: 7/156
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/726
    for:
      - died
      - school
  - work: zirikli
    at: ابن أبي العز
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: ibn-ebul-iz
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
