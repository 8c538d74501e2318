- id: kataib-alam-al-akhyar
  name:
    ar: كتائب أعلام الأخيار من فقهاء مذهب النعمان المختار
    en: Kata'ib A'lam al-Akhyar
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 30081
  sources:
    - work: kashf
      at: 2/1472
      for:
        - name
        - author
    - work: kahhala
      at: 12/168
      for:
        - author
  review:
    status: model-labelled
