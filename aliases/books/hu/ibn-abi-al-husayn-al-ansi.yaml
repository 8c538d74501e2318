- id: tartib-al-muhkam
  name:
    ar: ترتيب المحكم
    en: Tartib al-Muhkam
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 9/240
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-muhkam
  name:
    ar: خلاصة المحكم
    en: Khulasat al-Muhkam
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kahhala
      at: 9/240
      for:
        - name
        - author
  review:
    status: model-labelled
