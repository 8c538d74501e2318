id: ibn-abi-al-hadid
name:
  ar: ابن أبي الحديد
  en: Ibn Abi al-Hadid
died: 656
prominence: 3
aliases:
  full:
    - عبد الحميد بن هبة الله بن محمد
  kunya:
    - أبو حامد
  laqab:
    - عز الدين
  nisba:
    - المدائني
    - المعتزلي
ids:
  shamela: 629
  openiti: 0656IbnAbiHadid
  wikidata: Q3777146
review:
  status: model-labelled
