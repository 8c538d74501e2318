- id: adillah-i-kamilah
  name:
    ar: أدله كامله
    en: Adillah-i Kamilah
    translit: Adillah-i kāmilah
  language: ur
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: mahmud-hasan-diyubendi
      for:
        - name
        - author
  review:
    status: model-labelled
