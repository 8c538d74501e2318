- id: kitab-al-qarastun
  name:
    ar: كتاب القرسطون
    en: Kitab al-Qarastun
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled

- id: al-dhakhira-fi-ilm-al-tibb
  name:
    ar: الذخيرة في علم الطب
    en: al-Dhakhira fi Ilm al-Tibb
    translit: al-Dhakhīrah fī ʻilm al-ṭibb
  attribution: disputed
  attribution_note: Its ascription to Thabit was already denied in the tenth century.
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kahhala
      at: 3/101
      for:
        - name
        - author
    - work: tdv
      at: sabit-b-kurre
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-sanat-al-shams
  name:
    ar: في سنة الشمس بالأرصاد
    en: Fi Sanat al-Shams bi-l-Arsad
    translit: Fī sanat al-shams bi-al-arṣād
  attribution: disputed
  attribution_note: It has also been ascribed to the circle of the Banu Musa.
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0288ThabitIbnQurra.SanatShamsBiArsad
  sources:
    - work: openiti
      at: 0288ThabitIbnQurra.SanatShamsBiArsad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-majisti
  name:
    ar: تسهيل المجسطي
    en: Tashil al-Majisti
    translit: Tashīl al-Majisṭī
  genres:
    - exact-sciences
  prominence: 2
  ids:
    openiti: 0288ThabitIbnQurra.TashilMajisti
  sources:
    - work: openiti
      at: 0288ThabitIbnQurra.TashilMajisti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawl-fi-tashih-masail-al-jabr
  name:
    ar: قول في تصحيح مسائل الجبر بالبراهين الهندسية
    en: Qawl fi Tashih Masa'il al-Jabr bi-l-Barahin al-Handasiyya
    translit: Qawl fī taṣḥīḥ masāʼil al-jabr bi-al-barāhīn al-handasīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3702
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-shakl-al-qatta-thabit-ibn-qurra
  name:
    ar: كتاب الشكل القطاع لثابت بن قرة
    en: Kitab al-Shakl al-Qatta li-Thabit ibn Qurra
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_10674
      for:
        - name
        - author
  review:
    status: model-labelled
