id: suwayd-ibn-abi-kahil-al-yashkuri
name:
  ar: سويد بن أبي كاهل اليشكري
  en: Suwayd ibn Abi Kahil al-Yashkuri
died: after 60
prominence: 2
aliases:
  known-as:
    - ابن أبي كاهل
  ism:
    - سويد
  nisba:
    - اليشكري
ids:
  shamela: 3011
  openiti: 0060SuwaydIbnAbiKahil
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
