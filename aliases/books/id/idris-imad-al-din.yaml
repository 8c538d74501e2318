- id: uyun-al-akhbar-wa-funun-al-athar
  name:
    ar: عيون الأخبار وفنون الآثار
    en: Uyun al-Akhbar wa-Funun al-Athar
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 2/216
      for:
        - author
  review:
    status: model-labelled

- id: zahr-al-maani
  name:
    ar: زهر المعاني
    en: Zahr al-Ma'ani
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 2/216
      for:
        - name
        - author
  review:
    status: model-labelled
