- id: kataib-alam-al-akhyar
  name:
    ar: كتائب أعلام الأخيار من فقهاء مذهب النعمان المختار
    en: Kata'ib A'lam al-Akhyar
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30081
  review:
    status: model-labelled
