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

- id: mawaqi-al-nujum-wa-mursalat-al-durr-al-manzum
  name:
    ar: مواقع النجوم ومرسلة الدر المنظوم
    en: Mawaqi al-Nujum wa-Mursalat al-Durr al-Manzum
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dar-al-salam-fima-yataallaq-bi-l-ruya-wa-l-manam
  name:
    ar: دار السلام فيما يتعلق بالرؤيا والمنام
    en: Dar al-Salam fima Yata'allaq bi-l-Ru'ya wa-l-Manam
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-astar-an-wajh-al-ghaib-an-al-absar
  name:
    ar: كشف الأستار عن وجه الغائب عن الأبصار
    en: Kashf al-Astar an Wajh al-Gha'ib an al-Absar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/46
      for:
        - name
        - author
  review:
    status: model-labelled
