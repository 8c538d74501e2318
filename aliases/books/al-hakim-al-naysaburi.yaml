- id: al-mustadrak
  name:
    ar: المستدرك على الصحيحين
    en: al-Mustadrak ala al-Sahihayn
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المستدرك
    popular-name:
      - مستدرك الحاكم
  editions:
    - shamela: 2266
      publisher: العلمية
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1424
      publisher: الرسالة
    - shamela: 1200
      publisher: المنهاج القويم
  review:
    status: model-labelled

- id: marifat-ulum-al-hadith
  name:
    ar: معرفة علوم الحديث
    en: Ma'rifat Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 3
  editions:
    - shamela: 13179
  review:
    status: model-labelled

- id: al-madkhal-ila-al-iklil
  name:
    ar: المدخل إلى كتاب الإكليل
    en: al-Madkhal ila Kitab al-Iklil
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    english-title:
      - An Introduction to the Science of Tradition
  editions:
    - shamela: 5997
  review:
    status: model-labelled

- id: tarikh-naysabur
  name:
    ar: تاريخ نيسابور
    en: Tarikh Naysabur
  genres:
    - biography
    - history
  prominence: 2
  note: The original is lost; it survives in an abridgement and in quotations.
  review:
    status: model-labelled
