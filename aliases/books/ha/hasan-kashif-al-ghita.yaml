- id: anwar-al-faqaha
  name:
    ar: أنوار الفقاهة
    en: Anwar al-Faqaha
    translit: Anwār al-faqāhah
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/212
      for:
        - name
        - author
  review:
    status: model-labelled
