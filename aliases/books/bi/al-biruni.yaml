- id: tahqiq-ma-li-al-hind
  name:
    ar: تحقيق ما للهند من مقولة مقبولة في العقل أو مرذولة
    en: Tahqiq ma li-l-Hind
    translit: Taḥqīq mā lil-Hind min maqūlah maqbūlah fī al-ʻaql aw mardhūlah
  genres:
    - geography
    - sects
  prominence: 4
  aliases:
    short-title:
      - تحقيق ما للهند
    popular-name:
      - كتاب الهند
      - تاريخ الهند
    english-title:
      - Alberuni's India
    english-gloss:
      - The Book of India
      - Verifying All That the Indians Recount
      - Indica
  translations:
    - language: fr
      title: Le Livre de l'Inde
    - language: ur
      title: کتاب الہند
  editions:
    - shamela: 11655
      publisher: عالم الكتب
      place: بيروت
      year: 1403
      volumes: 1
    - editor: Eduard Sachau
      publisher: Trübner
      place: London
      year: 1887 CE
      volumes: 1
    - publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1958 CE
      volumes: 1
  ids:
    openiti: 0440AbuRayhanBiruni.TahqiqMaLilHind
  sources:
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
    - work: openiti
      at: 0440AbuRayhanBiruni.TahqiqMaLilHind
      for:
        - author
    - work: shamela
      at: "11655"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-baqiya
  name:
    ar: الآثار الباقية عن القرون الخالية
    en: al-Athar al-Baqiya
    translit: al-Āthār al-bāqiyah ʻan al-qurūn al-khāliyah
  genres:
    - history
    - exact-sciences
  prominence: 3
  aliases:
    short-title:
      - الآثار الباقية
    english-title:
      - The Chronology of Ancient Nations
    english-gloss:
      - The Remaining Signs of Past Centuries
      - Vestiges of the Past
      - The Remaining Traces of Past Centuries
  translations:
    - language: ru
      title: Памятники минувших поколений
    - language: tr
      title: Maziden Kalanlar
    - language: de
      title: Chronologie orientalischer Völker
  ids:
    openiti: 0440AbuRayhanBiruni.AtharBaqiya
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: kahhala
      at: 8/241
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qanun-al-masudi
  name:
    ar: القانون المسعودي
    en: al-Qanun al-Mas'udi
    translit: al-Qānūn al-Masʻūdī
  genres:
    - exact-sciences
  prominence: 3
  aliases:
    english-gloss:
      - The Masudic Canon
      - Canon Masudicus
      - The Mas'udi Canon
  translations:
    - language: ru
      title: Канон Мас'уда
  ids:
    openiti: 0440AbuRayhanBiruni.QanunMascudi
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafhim-al-biruni
  name:
    ar: التفهيم لأوائل صناعة التنجيم
    en: al-Tafhim li-Awa'il Sina'at al-Tanjim
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book of Instruction in the Elements of the Art of Astrology
  sources:
    - work: kashf
      at: 1/463
      for:
        - name
        - author
    - work: hadiyya
      at: 2/65
      for:
        - author
  review:
    status: model-labelled

- id: al-jamahir-fi-marifat-al-jawahir
  name:
    ar: الجماهر في معرفة الجواهر
    en: al-Jamahir fi Ma'rifat al-Jawahir
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - The Book Most Comprehensive in Knowledge on Precious Stones
  editions:
    - shamela: 699
  ids:
    openiti: 0440AbuRayhanBiruni.Jamahir
  sources:
    - work: kahhala
      at: 8/241
      for:
        - name
        - author
    - work: zirikli
      at: البيروني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istiab-al-wujuh-al-mumkina
  name:
    ar: استيعاب الوجوه الممكنة في صنعة الأصطرلاب
    en: Isti'ab al-Wujuh al-Mumkina
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/66
      for:
        - author
  review:
    status: model-labelled

- id: al-saydana-fi-al-tibb
  name:
    ar: الصيدنة في الطب
    en: al-Saydana fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - Al-Biruni's Book on Pharmacy and Materia Medica
  sources:
    - work: kahhala
      at: 8/241
      for:
        - author
  review:
    status: model-labelled

- id: tahdid-nihayat-al-amakin
  name:
    ar: تحديد نهايات الأماكن
    en: Tahdid Nihayat al-Amakin
  genres:
    - exact-sciences
    - geography
  prominence: 2
  aliases:
    english-title:
      - The Determination of the Coordinates of Positions for the Correction of Distances between Cities
  sources:
    - work: hadiyya
      at: 2/65
      for:
        - name
        - author
  review:
    status: model-labelled
