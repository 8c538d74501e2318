- id: usul-uqlidis
  name:
    ar: أصول أقليدس
    en: Usul Uqlidis
    translit: Uṣūl Uqlīdis
  language: grc
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    popular-name:
      - أصول الهندسة
    english-title:
      - Euclid's Elements
  review:
    status: model-labelled

- id: zahirat-al-falak
  name:
    ar: ظاهرات الفلك
    en: Zahirat al-Falak
    translit: Ẓāhirāt al-falak
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1436
      for:
        - name
        - author
    - work: fihrist
      at: work_10667
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manazir-li-uqlidis
  name:
    ar: المناظر لأقليدس
    en: al-Manazir li-Uqlidis
    translit: al-Manāẓir li-Uqlīdis
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1463
      for:
        - name
        - author
    - work: fihrist
      at: work_10666
      for:
        - name
        - author
  review:
    status: model-labelled
