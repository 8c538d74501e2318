- id: taj-al-masadir
  name:
    ar: تاج المصادر
    en: Taj al-Masadir
    translit: Tāj al-maṣādir
  language: fa
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/269
      for:
        - name
        - author
    - work: hadiyya
      at: 1/84
      for:
        - name
        - author
    - work: kahhala
      at: 2/4
      for:
        - name
        - author
    - work: fihrist
      at: work_609
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-muhit-bi-lughat-al-quran
  name:
    ar: المحيط بلغات القرآن
    en: al-Muhit bi-Lughat al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/4
      for:
        - author
    - work: hadiyya
      at: 1/84
      for:
        - name
        - author
    - work: kashf
      at: 2/1619
      for:
        - author
      says:
        name: المحيط بلغات القراءات
  review:
    status: model-labelled

- id: yanabi-al-lugha
  name:
    ar: ينابيع اللغة
    en: Yanabi al-Lugha
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/84
      for:
        - name
        - author
    - work: kashf
      at: 2/2052
      for:
        - name
        - author
  review:
    status: model-labelled
