- id: ashkal-al-tasis
  name:
    ar: أشكال التأسيس
    en: Ashkal al-Ta'sis
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
    - work: kahhala
      at: 9/63
      for:
        - name
        - author
    - work: fihrist
      at: work_20183
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-bahth-li-al-samarqandi
  name:
    ar: آداب البحث
    en: Adab al-Bahth
  genres:
    - logic
  prominence: 2
  sources:
    - work: kahhala
      at: 9/63
      for:
        - author
  review:
    status: model-labelled

- id: al-sahaif-al-ilahiyya
  name:
    ar: الصحائف الإلهية
    en: al-Saha'if al-Ilahiyya
  genres:
    - creed
  prominence: 2
  sources:
    - work: kahhala
      at: 9/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maarif-fi-sharh-al-sahaif
  name:
    ar: المعارف في شرح الصحائف
    en: al-Ma'arif fi Sharh al-Saha'if
    translit: al-Maʻārif fī sharḥ al-Ṣaḥāʼif
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - al-sahaif-al-ilahiyya
  sources:
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
    - work: fihrist
      at: work_6073
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munya-wa-l-amal-fi-ilm-al-jadal
  name:
    ar: المنية والأمل في علم الجدل
    en: al-Munya wa-l-Amal fi Ilm al-Jadal
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/106
      for:
        - name
        - author
    - work: idah
      at: 2/598
      for:
        - name
        - author
  review:
    status: model-labelled
