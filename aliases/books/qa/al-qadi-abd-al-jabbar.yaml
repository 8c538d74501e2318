- id: al-mughni-abd-al-jabbar
  name:
    ar: المغني في أبواب التوحيد والعدل
    en: al-Mughni fi Abwab al-Tawhid wa al-Adl
    translit: al-Mughnī fī abwāb al-tawḥīd wa-al-ʻadl
  genres:
    - creed
  prominence: 3
  review:
    status: model-labelled

- id: sharh-al-usul-al-khamsa
  name:
    ar: شرح الأصول الخمسة
    en: Sharh al-Usul al-Khamsa
    translit: Sharḥ al-uṣūl al-khamsah
  attribution: disputed
  attribution_note: The printed text is generally held to be Mankdim Shashdiw's reworking of Abd al-Jabbar's commentary.
  genres:
    - creed
  prominence: 3
  aliases:
    english-gloss:
      - Commentary on the Five Principles
  translations:
    - language: tr
      title: Mu'tezile'nin Beş İlkesi
  ids:
    openiti: 0415QadiCabdJabbar.SharhUsulKhamsa
  note: The printed text is Manakdim's reworking of the book.
  review:
    status: model-labelled

- id: tathbit-dalail-al-nubuwwa
  name:
    ar: تثبيت دلائل النبوة
    en: Tathbit Dala'il al-Nubuwwa
  genres:
    - creed
    - sira
  prominence: 2
  editions:
    - shamela: 9789
      publisher: دار المصطفى
  ids:
    openiti: 0415QadiCabdJabbar.TathbitDalailNubuwwa
  review:
    status: model-labelled

- id: mutashabih-al-quran
  name:
    ar: متشابه القرآن
    en: Mutashabih al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  review:
    status: model-labelled

- id: tanzih-al-quran-an-al-matain
  name:
    ar: تنزيه القرآن عن المطاعن
    en: Tanzih al-Quran an al-Mata'in
  genres:
    - quranic-sciences
  prominence: 2
  review:
    status: model-labelled

- id: fadl-al-itizal
  name:
    ar: فضل الاعتزال وطبقات المعتزلة
    en: Fadl al-I'tizal
  genres:
    - biography
    - creed
  prominence: 2
  review:
    status: model-labelled
