- id: al-balagha-wa-l-baraa
  name:
    ar: البلاغة والبراعة
    en: al-Balagha wa-l-Bara'a
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 10/301
      for:
        - name
        - author
  review:
    status: model-labelled
