- id: hashiyata-qalyubi-wa-amira
  name:
    ar: حاشيتا قليوبي وعميرة
    en: Hashiyata Qalyubi wa-Amira
    translit: Ḥāshiyatā Qalyūbī wa-ʻAmīrah
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - حاشية القليوبي
      - قليوبي وعميرة
      - حاشية قليوبي وعميرة
  editions:
    - shamela: 21843
      publisher: دار الفكر
      place: بيروت
      year: 1415/1995
      volumes: 4
  relations:
    gloss-on:
      - kanz-al-raghibin
  ids:
    openiti: 1069ShihabDinQalyubi.HashiyatKanzRaghibin
  note: Two glosses printed together; the second is by Ahmad al-Burullusi, called Amira (died 957).
  sources:
    - work: shamela
      at: "21843"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masabih-al-saniyya
  name:
    ar: المصابيح السنية في طب خير البرية
    en: al-Masabih al-Saniyya fi Tibb Khayr al-Bariyya
    translit: al-Maṣābīḥ al-sanīyah fī ṭibb khayr al-barīyah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - author
    - work: idah
      at: 2/490
      for:
        - name
        - author
    - work: fihrist
      at: work_11455
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-raghib
  name:
    ar: تحفة الراغب في سيرة جماعة من أعيان أهل البيت الأطايب
    en: Tuhfat al-Raghib fi Sirat Jama'a min A'yan Ahl al-Bayt al-Atayib
    translit: Tuḥfat al-rāghib fī sīrat jamāʻah min aʻyān Ahl al-Bayt al-aṭāyib
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - author
      says:
        name: تحفة الراغب في سيرة جماعة من أهل البيت الأطايب
    - work: idah
      at: 1/248
      for:
        - author
      says:
        name: تحفة الراغب في سيرة جماعة من اهل البيت الاطايب
    - work: tdv
      at: kalyubi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-latifa
  name:
    ar: النبذة اللطيفة في بيان مقاصد الحجاز ومعالمه الشريفة
    en: al-Nubdha al-Latifa fi Bayan Maqasid al-Hijaz wa-Ma'alimihi al-Sharifa
    translit: al-Nubdhah al-laṭīfah fī bayān maqāṣid al-Ḥijāz wa-maʻālimihi al-sharīfah
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - name
        - author
    - work: idah
      at: 2/618
      for:
        - name
        - author
    - work: kahhala
      at: 1/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manasik-al-hajj-wa-l-umra-al-qalyubi
  name:
    ar: مناسك الحج والعمرة للقليوبي
    en: Manasik al-Hajj wa-l-Umra li-l-Qalyubi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - author
      says:
        name: مناسك الحج
    - work: fihrist
      at: work_2770
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-min-al-dalala-fi-marifat-al-waqt-wa-l-qibla-min-ghayr-ala
  name:
    ar: الهداية من الضلالة في معرفة الوقت والقبلة من غير آلة
    en: al-Hidaya min al-Dalala fi Ma'rifat al-Waqt wa-l-Qibla min Ghayr Ala
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/161
      for:
        - author
    - work: idah
      at: 2/723
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabir-al-manamat-al-qalyubi
  name:
    ar: تعبير المنامات للقليوبي
    en: Ta'bir al-Manamat li-l-Qalyubi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/148
      for:
        - name
        - author
    - work: idah
      at: 1/295
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-budur-al-munawwara
  name:
    ar: البدور المنورة في معرفة الأحاديث المشتهرة
    en: al-Budur al-Munawwara fi Ma'rifat al-Ahadith al-Mushtahira
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/148
      for:
        - name
        - author
  review:
    status: model-labelled
