- id: surur-al-nafs-bi-madarik-al-hawass-al-khams
  name:
    ar: سرور النفس بمدارك الحواس الخمس
    en: Surur al-Nafs bi-Madarik al-Hawass al-Khams
  co_authors:
    - ibn-manzur
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 1032
      editor: إحسان عباس
      publisher: المؤسسة العربية للدراسات والنشر
      place: بيروت
      year: 1980 CE
  sources:
    - work: kashf
      at: 2/990
      for:
        - name
        - author
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-afkar-fi-jawahir-al-ahjar
  name:
    ar: أزهار الأفكار في جواهر الأحجار
    en: Azhar al-Afkar fi Jawahir al-Ahjar
  genres:
    - other-sciences
  prominence: 2
  aliases:
    english-title:
      - Arab Roots of Gemology
  sources:
    - work: kashf
      at: 1/72
      for:
        - name
        - author
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: kahhala
      at: 2/208
      for:
        - name
        - author
    - work: fihrist
      at: work_3113
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruju-al-shaykh
  name:
    ar: رجوع الشيخ إلى صباه في القوة على الباه
    en: Ruju al-Shaykh ila Sibah fi al-Quwwa ala al-Bah
    translit: Rujūʻ al-shaykh ilá ṣibāh fī al-qūwah ʻalá al-bāh
  attribution: disputed
  attribution_note: It also circulates under the name of Ibn Kamal Pasha, and its author is uncertain.
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: idah
      at: 1/549
      for:
        - name
        - author
    - work: kahhala
      at: 2/208
      for:
        - name
        - author
    - work: tdv
      at: tifasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: saj-al-hadil
  name:
    ar: سجع الهديل في أخبار النيل
    en: Saj al-Hadil fi Akhbar al-Nil
    translit: Sajʻ al-hadīl fī akhbār al-Nīl
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/979
      for:
        - name
        - author
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: tdv
      at: tifasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shifa-fi-al-tibb-al-musnad
  name:
    ar: الشفا في الطب المسند عن السيد المصطفى
    en: al-Shifa fi al-Tibb al-Musnad an al-Sayyid al-Mustafa
    translit: al-Shifā fī al-ṭibb al-musnad ʻan al-sayyid al-Muṣṭafá
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/94
      for:
        - author
      says:
        name: الشفا في الطب المسند عن المصطفى
    - work: tdv
      at: tifasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-albab-fima-la-yujadu-fi-kitab-li-al-tifashi
  name:
    ar: نزهة الألباب فيما لا يوجد في كتاب للتيفاشي
    en: Nuzhat al-Albab fima la Yujadu fi Kitab li-l-Tifashi
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 0651IbnYusufAbuCabbasTifashi.NuzhatAlbab
  sources:
    - work: kahhala
      at: 2/208
      for:
        - name
        - author
    - work: tdv
      at: tifasi
      for:
        - name
        - author
    - work: openiti
      at: 0651IbnYusufAbuCabbasTifashi.NuzhatAlbab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-faiqa-fi-mahasin-al-afariqa
  name:
    ar: الدرة الفائقة في محاسن الأفارقة
    en: al-Durra al-Fa'iqa fi Mahasin al-Afariqa
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: kashf
      at: 1/742
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qadimat-al-janah-fi-al-nikah
  name:
    ar: قادمة الجناح في النكاح
    en: Qadimat al-Janah fi al-Nikah
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/94
      for:
        - name
        - author
    - work: kashf
      at: 2/1305
      for:
        - name
        - author
  review:
    status: model-labelled
