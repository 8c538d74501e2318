- id: maqam-i-suluk
  name:
    ar: مقام سلوك
    en: Maqam-i Suluk
    translit: Maqām-i sulūk
  language: ota
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: muslihuddin-mustafa
      for:
        - name
        - author
  review:
    status: model-labelled
