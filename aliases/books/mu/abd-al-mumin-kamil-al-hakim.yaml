- id: rihlat-misri-ila-filastin-wa-lubnan-wa-suriya
  name:
    ar: رحلة مصري إلى فلسطين ولبنان وسورية
    en: Rihlat Misri ila Filastin wa-Lubnan wa-Suriya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/199
      for:
        - name
        - author
  review:
    status: model-labelled
