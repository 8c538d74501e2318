- id: majma-al-ahbab
  name:
    ar: مجمع الأحباب
    en: Majma al-Ahbab
    translit: Majmaʻ al-aḥbāb
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0776MuhammadIbnHasanWasiti.MajmacAhbab
  sources:
    - work: openiti
      at: 0776MuhammadIbnHasanWasiti.MajmacAhbab
      for:
        - name
        - author
  review:
    status: model-labelled
