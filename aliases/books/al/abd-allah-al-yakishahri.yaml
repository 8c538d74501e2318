- id: bahjat-al-fatawa
  name:
    ar: بهجة الفتاوى
    en: Bahjat al-Fatawa
  language: ota
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 6/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/482
      for:
        - name
        - author
    - work: idah
      at: 1/202
      for:
        - name
        - author
  review:
    status: model-labelled
