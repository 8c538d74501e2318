- id: uyun-al-athar
  name:
    ar: عيون الأثر في فنون المغازي والشمائل والسير
    en: Uyun al-Athar
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - عيون الأثر
  editions:
    - shamela: 23653
  review:
    status: model-labelled
