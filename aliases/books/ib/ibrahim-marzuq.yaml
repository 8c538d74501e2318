- id: rihlat-al-salama-wa-nihlat-al-karama
  name:
    ar: رحلة السلامة ونحلة الكرامة
    en: Rihlat al-Salama wa-Nihlat al-Karama
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/111
      for:
        - name
        - author
  review:
    status: model-labelled
