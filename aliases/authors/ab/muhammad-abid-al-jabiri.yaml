id: muhammad-abid-al-jabiri
name:
  ar: محمد عابد الجابري
  en: Muhammad Abid al-Jabiri
  translit: Muḥammad ʻĀbid al-Jābirī
born: 1354
died: 1431
prominence: 3
fields:
  - philosopher
regions:
  - morocco
aliases:
  known-as:
    - الجابري
    - عابد الجابري
  nisba:
    - الجابري
ids:
  tdv: cabiri-muhammed-abid
sources:
  - work: tdv
    at: cabiri-muhammed-abid
    for:
      - name
review:
  status: model-labelled
