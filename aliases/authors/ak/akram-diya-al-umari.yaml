id: akram-diya-al-umari
name:
  ar: أكرم ضياء العمري
  en: Akram Diya al-Umari
prominence: 2
aliases:
  known-as:
    - أكرم العمري
  nisba:
    - العمري
ids:
  shamela: 1003
review:
  status: model-labelled
