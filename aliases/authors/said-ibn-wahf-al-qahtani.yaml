id: said-ibn-wahf-al-qahtani
name:
  ar: سعيد بن وهف القحطاني
  en: Sa'id ibn Wahf al-Qahtani
died: 1440
prominence: 3
aliases:
  known-as:
    - ابن وهف
  full:
    - سعيد بن علي بن وهف
  nisba:
    - القحطاني
ids:
  shamela: 150
review:
  status: model-labelled
