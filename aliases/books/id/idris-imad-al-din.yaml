- id: uyun-al-akhbar-wa-funun-al-athar
  name:
    ar: عيون الأخبار وفنون الآثار
    en: Uyun al-Akhbar wa-Funun al-Athar
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: zahr-al-maani
  name:
    ar: زهر المعاني
    en: Zahr al-Ma'ani
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
