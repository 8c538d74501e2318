- id: al-fatawa-al-hindiyya
  name:
    ar: الفتاوى الهندية
    en: al-Fatawa al-Hindiyya
  genres:
    - hanafi-fiqh
    - fatwas
  prominence: 4
  aliases:
    popular-name:
      - الفتاوى العالمكيرية
      - فتاوى عالمكيري
      - Fatawa Alamgiri
  editions:
    - shamela: 21640
  note: Compiled for the emperor Aurangzeb by a board of jurists under Nizam al-Din of Burhanpur.
  review:
    status: model-labelled

- id: majallat-al-ahkam-al-adliyya
  name:
    ar: مجلة الأحكام العدلية
    en: Majallat al-Ahkam al-Adliyya
  genres:
    - hanafi-fiqh
    - legal-maxims
  prominence: 4
  aliases:
    short-title:
      - المجلة
      - مجلة الأحكام
    popular-name:
      - Mecelle
    english-title:
      - The Mejelle
    english-gloss:
      - Ottoman Civil Code
  editions:
    - shamela: 8502
  review:
    status: model-labelled

- id: al-mawsua-al-fiqhiyya-al-kuwaytiyya
  name:
    ar: الموسوعة الفقهية الكويتية
    en: al-Mawsu'a al-Fiqhiyya al-Kuwaytiyya
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    short-title:
      - الموسوعة الفقهية
      - الموسوعة الكويتية
    english-gloss:
      - Kuwaiti Encyclopaedia of Fiqh
      - Kuwaiti Fiqh Encyclopedia
  editions:
    - shamela: 11430
  disagreements:
    - about: edition
      shamela: 38056
      reason: A different and much shorter encyclopaedia with the same title.
  review:
    status: model-labelled

- id: al-mujam-al-wasit
  name:
    ar: المعجم الوسيط
    en: al-Mu'jam al-Wasit
  genres:
    - dictionaries
  prominence: 4
  editions:
    - shamela: 7028
  note: The dictionary of the Arabic Language Academy in Cairo.
  review:
    status: model-labelled

- id: fatawa-al-lajna-al-daima
  name:
    ar: فتاوى اللجنة الدائمة
    en: Fatawa al-Lajna al-Da'ima
  genres:
    - fatwas
  prominence: 4
  aliases:
    full-title:
      - فتاوى اللجنة الدائمة للبحوث العلمية والإفتاء
    english-title:
      - Fatwas of the Permanent Committee
  editions:
    - shamela: 8381
      canonical: true
      reason: The first collection, which is meant when a citation names none.
    - shamela: 21772
      supplement: true
  review:
    status: model-labelled

- id: al-tafsir-al-muyassar
  name:
    ar: التفسير الميسر
    en: al-Tafsir al-Muyassar
  genres:
    - tafsir
  prominence: 4
  editions:
    - shamela: 1407
  review:
    status: model-labelled

- id: al-mukhtasar-fi-tafsir-al-quran
  name:
    ar: المختصر في تفسير القرآن الكريم
    en: al-Mukhtasar fi Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - المختصر في التفسير
  editions:
    - shamela: 18102
  review:
    status: model-labelled

- id: al-muntakhab-fi-tafsir-al-quran
  name:
    ar: المنتخب في تفسير القرآن الكريم
    en: al-Muntakhab fi Tafsir al-Qur'an al-Karim
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير المنتخب
  editions:
    - shamela: 836
  review:
    status: model-labelled

- id: mawsuat-al-tafsir-al-mathur
  name:
    ar: موسوعة التفسير المأثور
    en: Mawsu'at al-Tafsir al-Ma'thur
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 639
  review:
    status: model-labelled

- id: al-fiqh-al-manhaji
  name:
    ar: الفقه المنهجي على مذهب الإمام الشافعي
    en: al-Fiqh al-Manhaji
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفقه المنهجي
  editions:
    - shamela: 6369
  note: By Mustafa al-Khinn, Mustafa al-Bugha and Ali al-Sharbaji.
  review:
    status: model-labelled

- id: al-fiqh-al-muyassar
  name:
    ar: الفقه الميسر في ضوء الكتاب والسنة
    en: al-Fiqh al-Muyassar
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفقه الميسر
  editions:
    - shamela: 22726
  review:
    status: model-labelled

- id: nadrat-al-naim
  name:
    ar: نضرة النعيم في مكارم أخلاق الرسول الكريم
    en: Nadrat al-Na'im
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - نضرة النعيم
  editions:
    - shamela: 22798
  review:
    status: model-labelled

- id: al-musnad-al-jami
  name:
    ar: المسند الجامع
    en: al-Musnad al-Jami
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 12748
  review:
    status: model-labelled

- id: abhath-hayat-kibar-al-ulama
  name:
    ar: أبحاث هيئة كبار العلماء
    en: Abhath Hay'at Kibar al-Ulama
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 21759
  review:
    status: model-labelled

- id: majallat-majma-al-fiqh-al-islami
  name:
    ar: مجلة مجمع الفقه الإسلامي
    en: Majallat Majma al-Fiqh al-Islami
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-gloss:
      - Journal of the Islamic Fiqh Academy
  editions:
    - shamela: 8356
  review:
    status: model-labelled

- id: fatawa-dar-al-ifta-al-misriyya
  name:
    ar: فتاوى دار الإفتاء المصرية
    en: Fatawa Dar al-Ifta al-Misriyya
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 432
  review:
    status: model-labelled

- id: fatawa-al-shabaka-al-islamiyya
  name:
    ar: فتاوى الشبكة الإسلامية
    en: Fatawa al-Shabaka al-Islamiyya
  genres:
    - fatwas
  prominence: 2
  aliases:
    popular-name:
      - فتاوى إسلام ويب
    english-gloss:
      - Islamweb Fatwas
  editions:
    - shamela: 27107
  review:
    status: model-labelled

- id: al-mawsua-al-muyassara-fi-al-adyan
  name:
    ar: الموسوعة الميسرة في الأديان والمذاهب والأحزاب المعاصرة
    en: al-Mawsu'a al-Muyassara fi al-Adyan
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - الموسوعة الميسرة في الأديان
  editions:
    - shamela: 9582
  review:
    status: model-labelled

- id: diwan-al-hudhaliyyin
  name:
    ar: ديوان الهذليين
    en: Diwan al-Hudhaliyyin
  genres:
    - poetry
  prominence: 3
  editions:
    - shamela: 17904
  review:
    status: model-labelled

- id: majmuat-al-rasail-wa-al-masail-al-najdiyya
  name:
    ar: مجموعة الرسائل والمسائل النجدية
    en: Majmu'at al-Rasa'il wa al-Masa'il al-Najdiyya
  genres:
    - creed
    - fatwas
  prominence: 2
  editions:
    - shamela: 16865
      publisher: المنار
      canonical: true
      reason: The fullest text among the rows; the others each hold one part.
    - shamela: 12064
    - shamela: 11378
    - shamela: 11379
  review:
    status: model-labelled

- id: al-maayir-al-shariyya
  name:
    ar: المعايير الشرعية
    en: al-Ma'ayir al-Shar'iyya
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - AAOIFI Shari'ah Standards
  review:
    status: model-labelled

- id: al-mujam-al-mufahras-li-alfaz-al-hadith
  name:
    ar: المعجم المفهرس لألفاظ الحديث النبوي
    en: al-Mu'jam al-Mufahras li-Alfaz al-Hadith al-Nabawi
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - المعجم المفهرس لألفاظ الحديث
    popular-name:
      - Concordance et indices de la tradition musulmane
      - Wensinck's Concordance
  review:
    status: model-labelled

- id: al-arabiyya-bayna-yadayk
  name:
    ar: العربية بين يديك
    en: al-Arabiyya bayna Yadayk
  genres:
    - grammar
  prominence: 3
  aliases:
    english-title:
      - Arabic at Your Hands
  review:
    status: model-labelled
