- id: chiragh-i-hidayat
  name:
    ar: جراغ هدايت
    en: Chiragh-i Hidayat
  language: fa
  genres:
    - dictionaries
  prominence: 1
  review:
    status: model-labelled
