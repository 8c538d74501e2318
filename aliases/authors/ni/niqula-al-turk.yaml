id: niqula-al-turk
name:
  ar: نقولا الترك
  en: Niqula al-Turk
  translit: Niqūlā al-Turk
born: 1176
died: 1244
prominence: 2
fields:
  - poet
  - historian
regions:
  - syria
aliases:
  full:
    - نقولا بن يوسف بن ناصيف
ids:
  openiti: 1243NiqulaTurki
sources:
  - work: kahhala
    at: 13/118
    for:
      - name
      - born
      - died
  - work: openiti
    at: 1243NiqulaTurki
    for:
      - name
review:
  status: model-labelled
