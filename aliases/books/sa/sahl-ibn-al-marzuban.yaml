- id: al-adab-fi-al-taam-wa-l-sharab
  name:
    ar: الآداب في الطعام والشراب
    en: al-Adab fi al-Ta'am wa-l-Sharab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/286
      for:
        - name
        - author
  review:
    status: model-labelled
