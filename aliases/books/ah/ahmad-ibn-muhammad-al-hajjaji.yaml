- id: adhkar-al-salawat
  name:
    ar: أذكار الصلوات وما قبلها وما بعدها
    en: Adhkar al-Salawat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1033
      year: 1442
  review:
    status: model-labelled

- id: al-amal-al-salihat-allati-yajri-li-al-insan-ajruha
  name:
    ar: الأعمال الصالحات التي يجري للإنسان أجرها وثوابها بعد الممات
    en: al-A'mal al-Salihat allati Yajri li-l-Insan Ajruha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1040
      publisher: دار العاصمة
      year: 1442/2020
  review:
    status: model-labelled
