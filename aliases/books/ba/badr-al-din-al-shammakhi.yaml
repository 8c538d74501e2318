- id: siyar-al-shammakhi
  name:
    ar: سير الشماخي
    en: Siyar al-Shammakhi
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
