- id: nawadir-al-fatawa
  name:
    ar: نوادر الفتاوى
    en: Nawadir al-Fatawa
    translit: Nawādir al-fatāwá
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/477
      for:
        - name
        - author
    - work: idah
      at: 2/681
      for:
        - name
        - author
    - work: kahhala
      at: 13/39
      for:
        - name
        - author
  review:
    status: model-labelled
