- id: al-mughni-abd-al-jabbar
  name:
    ar: المغني في أبواب التوحيد والعدل
    en: al-Mughni fi Abwab al-Tawhid wa-l-Adl
    translit: al-Mughnī fī abwāb al-tawḥīd wa-al-ʻadl
  genres:
    - creed
  prominence: 3
  sources:
    - work: zirikli
      at: القاضي عبد الجبار
      for:
        - name
        - author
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
  sources:
    - work: zirikli
      at: القاضي عبد الجبار
      for:
        - name
        - author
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
      editor: عبد الكريم عثمان
      publisher: دار العربية
      place: بيروت
      year: 1386/1966
      volumes: 2
  ids:
    openiti: 0415QadiCabdJabbar.TathbitDalailNubuwwa
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - author
    - work: kahhala
      at: 5/78
      for:
        - author
    - work: zirikli
      at: القاضي عبد الجبار
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutashabih-al-quran
  name:
    ar: متشابه القرآن
    en: Mutashabih al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: القاضي عبد الجبار
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanzih-al-quran-an-al-matain
  name:
    ar: تنزيه القرآن عن المطاعن
    en: Tanzih al-Qur'an an al-Mata'in
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: idah
      at: 1/329
      for:
        - name
        - author
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: kahhala
      at: 5/78
      for:
        - name
        - author
    - work: zirikli
      at: القاضي عبد الجبار
      for:
        - name
        - author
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
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - author
  review:
    status: model-labelled

- id: al-muhit-bi-al-taklif
  name:
    ar: المحيط بالتكليف
    en: al-Muhit bi-l-Taklif
    translit: al-Muḥīṭ bi-al-taklīf
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0415QadiCabdJabbar.MuhitBiTaklif
  note: It survives in Ibn Mattawayh's reworking, al-Majmu fi al-Muhit bi-l-Taklif.
  sources:
    - work: openiti
      at: 0415QadiCabdJabbar.MuhitBiTaklif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amali-li-al-qadi-abd-al-jabbar
  name:
    ar: الأمالي للقاضي عبد الجبار
    en: al-Amali li-l-Qadi Abd al-Jabbar
    translit: al-Amālī lil-Qāḍī ʻAbd al-Jabbār
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/499
      for:
        - name
        - author
    - work: kahhala
      at: 5/78
      for:
        - author
  review:
    status: model-labelled
