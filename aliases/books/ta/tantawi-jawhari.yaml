- id: ayna-al-insan
  name:
    ar: أين الإنسان
    en: Ayna al-Insan
    translit: Ayna al-insān
  genres:
    - philosophy
  prominence: 1
  ids:
    openiti: 1358TantawiJawhari.AynaInsan
  sources:
    - work: openiti
      at: 1358TantawiJawhari.AynaInsan
      for:
        - name
        - author
  review:
    status: model-labelled
