- id: al-tahdhib-fi-al-tafsir
  name:
    ar: التهذيب في التفسير
    en: al-Tahdhib fi al-Tafsir
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 8/187
      for:
        - author
  review:
    status: model-labelled

- id: sharh-uyun-al-masail
  name:
    ar: شرح عيون المسائل
    en: Sharh Uyun al-Masa'il
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
