id: uruj-ibn-adil
name:
  ar: أوروج بن عادل
  en: Uruj ibn Adil
died: after 908
prominence: 2
fields:
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Oruç Bey
ids:
  tdv: oruc-b-adil
sources:
  - work: tdv
    at: oruc-b-adil
    for:
      - name
review:
  status: model-labelled
