- id: manar-al-huda-fi-al-imama
  name:
    ar: منار الهدى في الإمامة
    en: Manar al-Huda fi al-Imama
    translit: Manār al-hudá fī al-imāmah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 7/137
      for:
        - name
        - author
  review:
    status: model-labelled
