- id: insha-yi-jalil
  name:
    ar: إنشاي جليل
    en: Insha-yi Jalil
    translit: Inshā-yi Jalīl
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: tdv
      at: abdulcelil-i-bilgrami
      for:
        - name
        - author
  review:
    status: model-labelled
