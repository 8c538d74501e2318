id: riyadi-muhammad-afandi
name:
  ar: رياضي محمد أفندي
  en: Riyadi Muhammad Afandi
  translit: Riyāḍī Muḥammad Afandī
born: 980
died: 1054
prominence: 2
fields:
  - poet
regions:
  - anatolia
aliases:
  regional:
    - Riyâzî
ids:
  tdv: riyazi
sources:
  - work: tdv
    at: riyazi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
