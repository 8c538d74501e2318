- id: zayn-al-manar
  name:
    ar: زين المنار
    en: Zayn al-Manar
    translit: Zayn al-Manār
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: kara-sinan
      for:
        - name
        - author
  review:
    status: model-labelled
