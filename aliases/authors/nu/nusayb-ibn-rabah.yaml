id: nusayb-ibn-rabah
name:
  ar: نصيب بن رباح
  en: Nusayb ibn Rabah
died: 108
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  kunya:
    - أبو محجن
ids:
  tdv: nusayb-b-rebah
sources:
  - work: tdv
    at: nusayb-b-rebah
    for:
      - name
      - died
review:
  status: model-labelled
