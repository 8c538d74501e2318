- id: nur-al-fatawa
  name:
    ar: نور الفتاوى
    en: Nur al-Fatawa
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/240
      for:
        - name
        - author
    - work: idah
      at: 2/686
      for:
        - name
        - author
  review:
    status: model-labelled
