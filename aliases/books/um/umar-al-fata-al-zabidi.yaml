- id: al-ibriz-fi-tashih-al-wajiz
  name:
    ar: الإبريز في تصحيح الوجيز
    en: al-Ibriz fi Tashih al-Wajiz
    translit: al-Ibrīz fī taṣḥīḥ al-Wajīz
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: idah
      at: 1/11
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
    - work: tdv
      at: feta
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-muhtaj
  name:
    ar: تقريب المحتاج
    en: Taqrib al-Muhtaj
    translit: Taqrīb al-muḥtāj
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/794
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
    - work: tdv
      at: feta
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-jawahir
  name:
    ar: جواهر الجواهر
    en: Jawahir al-Jawahir
    translit: Jawāhir al-Jawāhir
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - jawahir-al-bahr
  sources:
    - work: kashf
      at: 1/613
      for:
        - name
        - author
    - work: kahhala
      at: 7/313
      for:
        - name
        - author
    - work: tdv
      at: feta
      for:
        - name
        - author
  review:
    status: model-labelled
