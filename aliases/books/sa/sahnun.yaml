- id: al-mudawwana
  name:
    ar: المدونة
    en: al-Mudawwana
    translit: al-Mudawwanah
  genres:
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - المدونة الكبرى
    popular-name:
      - مدونة مالك
      - المدونة الكبرى للإمام مالك
    english-gloss:
      - The Great Compilation of Sahnun
  editions:
    - shamela: 587
      publisher: دار الكتب العلمية
      year: 1415/1994
      volumes: 4
    - publisher: مطبعة السعادة
      place: القاهرة
      year: 1323
  sources:
    - work: hadiyya
      at: 1/569
      for:
        - name
        - author
  disagreements:
    - about: author
      shamela: 587
      reason: Sahnun compiled it from Ibn al-Qasim's reports of Malik's opinions; the catalogue lists it under Malik.
  review:
    status: model-labelled
