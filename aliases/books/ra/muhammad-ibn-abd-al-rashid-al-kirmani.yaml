- id: jawahir-al-fatawa
  name:
    ar: جواهر الفتاوى
    en: Jawahir al-Fatawa
    translit: Jawāhir al-fatāwá
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 1
  sources:
    - work: kashf
      at: 1/615
      for:
        - name
        - author
    - work: hadiyya
      at: 2/96
      for:
        - name
        - author
  review:
    status: model-labelled
