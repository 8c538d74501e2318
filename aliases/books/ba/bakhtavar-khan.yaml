- id: ayinah-i-bakht
  name:
    ar: آيينه بخت
    en: Ayinah-i Bakht
    translit: Āyīnah-i bakht
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: bahtaver-han
      for:
        - name
        - author
  review:
    status: model-labelled
