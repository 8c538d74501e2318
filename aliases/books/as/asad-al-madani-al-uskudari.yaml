- id: al-fatawa-al-asadiyya
  name:
    ar: الفتاوى الأسعدية
    en: al-Fatawa al-As'adiyya
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/155
      for:
        - name
        - author
  review:
    status: model-labelled
