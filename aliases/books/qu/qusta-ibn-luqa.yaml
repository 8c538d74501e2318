- id: al-farq-bayn-al-ruh-wa-al-nafs
  name:
    ar: الفرق بين الروح والنفس
    en: al-Farq bayn al-Ruh wa-l-Nafs
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - On the Difference between the Spirit and the Soul
      - De Differentia Spiritus et Animae
  sources:
    - work: ibn-al-nadim
      at: "353"
      for:
        - author
  review:
    status: model-labelled

- id: al-amal-bi-al-kura-al-nujumiyya
  name:
    ar: العمل بالكرة النجومية
    en: al-Amal bi-l-Kura al-Nujumiyya
    translit: al-ʻAmal bi-al-kurah al-nujūmīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/835
      for:
        - name
        - author
    - work: tdv
      at: kusta-b-luka
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-burhan-ala-amal-hisab-al-khataayn
  name:
    ar: البرهان على عمل حساب الخطأين
    en: al-Burhan ala Amal Hisab al-Khata'ayn
    translit: al-Burhān ʻalá ʻamal ḥisāb al-khaṭaʼayn
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_3698
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-fi-al-ida-li-qusta-ibn-luqa
  name:
    ar: كتاب في الإعداء لقسطا بن لوقا
    en: Kitab fi al-I'da li-Qusta ibn Luqa
    translit: Kitāb fī al-iʻdāʼ li-Qusṭā ibn Lūqā
  genres:
    - medicine
  prominence: 2
  sources:
    - work: tdv
      at: kusta-b-luka
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayat-al-aflak-qusta-ibn-luqa
  name:
    ar: هيئة الأفلاك لقسطا بن لوقا
    en: Hay'at al-Aflak li-Qusta ibn Luqa
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: fihrist
      at: work_20755
      for:
        - name
        - author
  review:
    status: model-labelled
