- id: bulghat-al-faqih
  name:
    ar: بلغة الفقيه
    en: Bulghat al-Faqih
    translit: Bulghat al-faqīh
  genres:
    - jafari-fiqh
  prominence: 1
  ids:
    openiti: 1326MuhammadAlBahrCulum.BulghatFaqih
  sources:
    - work: openiti
      at: 1326MuhammadAlBahrCulum.BulghatFaqih
      for:
        - name
        - author
  review:
    status: model-labelled
