- id: mustadrak-al-wasail
  name:
    ar: مستدرك الوسائل ومستنبط المسائل
    en: Mustadrak al-Wasa'il
    translit: Mustadrak al-Wasāʼil wa-mustanbaṭ al-masāʼil
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 3
  aliases:
    short-title:
      - مستدرك الوسائل
  relations:
    continuation-of:
      - wasail-al-shia
  ids:
    openiti: 1320NuriTabarsi.MustadrakWasail
  sources:
    - work: kahhala
      at: 4/46
      for:
        - author
  review:
    status: model-labelled

- id: nafas-al-rahman
  name:
    ar: نفس الرحمن في فضائل سلمان
    en: Nafas al-Rahman fi Fada'il Salman
    translit: Nafas al-Raḥmān fī faḍāʼil Salmān
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1320NuriTabarsi.NafsRahman
  sources:
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
    - work: openiti
      at: 1320NuriTabarsi.NafsRahman
      for:
        - name
        - author
  review:
    status: model-labelled
