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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
