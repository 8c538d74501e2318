- id: rabt-i-tabirat-i-musiqi
  name:
    ar: ربط تعبيرات موسيقي
    en: Rabt-i Ta'birat-i Musiqi
    translit: Rabṭ-i taʻbīrāt-i mūsīqī
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: tdv
      at: osman-dede-nayi
      for:
        - name
        - author
  review:
    status: model-labelled
