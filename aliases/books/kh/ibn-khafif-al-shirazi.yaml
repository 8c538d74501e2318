- id: adab-al-muridin-li-ibn-khafif-al-shirazi
  name:
    ar: آداب المريدين لابن خفيف الشيرازي
    en: Adab al-Muridin li-Ibn Khafif al-Shirazi
    translit: Ādāb al-murīdīn li-Ibn Khafīf al-Shīrāzī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/4
      for:
        - name
        - author
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharaf-al-fuqara-al-mutahaqqiqin
  name:
    ar: شرف الفقراء المتحققين على الأغنياء المنفقين
    en: Sharaf al-Fuqara al-Mutahaqqiqin ala al-Aghniya al-Munfiqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - author
      says:
        name: شرف الفقراء على الأغنياء
    - work: kahhala
      at: 9/282
      for:
        - name
        - author
    - work: idah
      at: 2/47
      for:
        - author
      says:
        name: شرف الفقراء على الاغنياء
  review:
    status: model-labelled

- id: ikhtilaf-al-nas-fi-al-ruh
  name:
    ar: اختلاف الناس في الروح
    en: Ikhtilaf al-Nas fi al-Ruh
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - author
  review:
    status: model-labelled

- id: jami-al-irshad
  name:
    ar: جامع الإرشاد
    en: Jami al-Irshad
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 9/266
      for:
        - name
        - author
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/350
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-tasawwuf
  name:
    ar: فضل التصوف
    en: Fadl al-Tasawwuf
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: kahhala
      at: 9/282
      for:
        - name
        - author
    - work: idah
      at: 2/198
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-fadail-wa-jami-al-daawat-wa-l-adhkar
  name:
    ar: كتاب الفضائل وجامع الدعوات والأذكار
    en: Kitab al-Fada'il wa-Jami al-Da'awat wa-l-Adhkar
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/50
      for:
        - name
        - author
    - work: kashf
      at: 2/1447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ibn-salim
  name:
    ar: الرد على ابن سالم
    en: al-Radd ala Ibn Salim
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/49
      for:
        - name
        - author
    - work: idah
      at: 1/553
      for:
        - name
        - author
  review:
    status: model-labelled
