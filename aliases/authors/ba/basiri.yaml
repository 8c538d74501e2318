id: basiri
name:
  ar: بصيري
  en: Basiri
died: 941
prominence: 1
fields:
  - poet
regions:
  - anatolia
ids:
  tdv: basiri
sources:
  - work: tdv
    at: basiri
    for:
      - name
      - died
review:
  status: model-labelled
