- id: al-hidaya-fi-takhrij-ahadith-al-bidaya
  name:
    ar: الهداية في تخريج أحاديث البداية
    en: al-Hidaya fi Takhrij Ahadith al-Bidaya
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 16738
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
      volumes: 8
  relations:
    study-of:
      - bidayat-al-mujtahid
  review:
    status: model-labelled

- id: idah-al-murib
  name:
    ar: إيضاح المريب من تعليق إعلام الأريب بحدوث بدعة المحاريب
    en: Idah al-Murib
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30107
  review:
    status: model-labelled

- id: al-mudawi-ahmad-al-ghumari
  name:
    ar: المداوي لعلل الجامع الصغير وشرحي المناوي
    en: al-Mudawi
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 17527
      publisher: دار الكتبي
      place: القاهرة
      year: 1996 CE
      volumes: 6
  relations:
    study-of:
      - al-jami-al-saghir-al-suyuti
      - fayd-al-qadir
  review:
    status: model-labelled

- id: al-mujam-al-asghar
  name:
    ar: المعجم الأصغر
    en: al-Mu'jam al-Asghar
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 30105
  review:
    status: model-labelled

- id: musnad-al-jinn
  name:
    ar: مسند الجن
    en: Musnad al-Jinn
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30102
  review:
    status: model-labelled
