id: abd-al-rahman-ibn-wahf-al-qahtani
name:
  ar: عبد الرحمن بن وهف القحطاني
  en: Abd al-Rahman ibn Wahf al-Qahtani
died: 1422
prominence: 1
aliases:
  full:
    - عبد الرحمن بن سعيد بن علي بن وهف
ids:
  shamela: 2542
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
