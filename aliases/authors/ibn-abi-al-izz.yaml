id: ibn-abi-al-izz
name:
  ar: ابن أبي العز
  en: Ibn Abi al-Izz
died: 792
prominence: 3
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
review:
  status: model-labelled
