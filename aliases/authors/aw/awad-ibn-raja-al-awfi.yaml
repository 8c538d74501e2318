id: awad-ibn-raja-al-awfi
name:
  ar: عوض بن رجاء العوفي
  en: Awad ibn Raja al-Awfi
prominence: 1
ids:
  shamela: 1109
review:
  status: model-labelled
