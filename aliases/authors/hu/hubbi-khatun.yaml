id: hubbi-khatun
name:
  ar: حبي خاتون
  en: Hubbi Khatun
died: 998
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Hubbî Hatun
ids:
  tdv: hubbi-hatun
sources:
  - work: tdv
    at: hubbi-hatun
    for:
      - name
      - died
review:
  status: model-labelled
