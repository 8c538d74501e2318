- id: siyar-al-shammakhi
  name:
    ar: سير الشماخي
    en: Siyar al-Shammakhi
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 1/234
      for:
        - author
  review:
    status: model-labelled
