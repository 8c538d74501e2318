- id: hilyat-al-awliya
  name:
    ar: حلية الأولياء وطبقات الأصفياء
    en: Hilyat al-Awliya
  genres:
    - biography
    - piety
  prominence: 4
  aliases:
    short-title:
      - حلية الأولياء
      - الحلية
    english-title:
      - The Beauty of the Righteous and Ranks of the Elite
  editions:
    - shamela: 10495
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-abu-nuaym
  name:
    ar: دلائل النبوة
    en: Dala'il al-Nubuwwa
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 10637
  review:
    status: model-labelled

- id: marifat-al-sahaba-abu-nuaym
  name:
    ar: معرفة الصحابة
    en: Ma'rifat al-Sahaba
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 10490
  review:
    status: model-labelled

- id: tarikh-isbahan
  name:
    ar: تاريخ أصبهان
    en: Tarikh Isbahan
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - أخبار أصبهان
      - ذكر أخبار أصبهان
  editions:
    - shamela: 1714
  review:
    status: model-labelled

- id: mustakhraj-abi-nuaym
  name:
    ar: المسند المستخرج على صحيح مسلم
    en: al-Musnad al-Mustakhraj ala Sahih Muslim
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - مستخرج أبي نعيم
  editions:
    - shamela: 5562
  review:
    status: model-labelled

- id: al-tibb-al-nabawi-abu-nuaym
  name:
    ar: الطب النبوي
    en: al-Tibb al-Nabawi
  genres:
    - medicine
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 26429
  review:
    status: model-labelled
