- id: al-kashshaf
  name:
    ar: الكشاف
    en: al-Kashshaf
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - الكشاف عن حقائق غوامض التنزيل
      - الكشاف عن حقائق التنزيل وعيون الأقاويل في وجوه التأويل
    popular-name:
      - تفسير الكشاف
      - تفسير الزمخشري
    english-gloss:
      - The Unveiler
  editions:
    - shamela: 23627
  review:
    status: model-labelled

- id: asas-al-balagha
  name:
    ar: أساس البلاغة
    en: Asas al-Balagha
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 21568
  review:
    status: model-labelled

- id: al-mufassal
  name:
    ar: المفصل في صنعة الإعراب
    en: al-Mufassal
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المفصل
    full-title:
      - المفصل في علم العربية
  editions:
    - shamela: 759
  review:
    status: model-labelled

- id: al-faiq-fi-gharib-al-hadith
  name:
    ar: الفائق في غريب الحديث
    en: al-Fa'iq fi Gharib al-Hadith
  genres:
    - dictionaries
  prominence: 3
  aliases:
    short-title:
      - الفائق
  editions:
    - shamela: 7015
  review:
    status: model-labelled

- id: rabi-al-abrar
  name:
    ar: ربيع الأبرار ونصوص الأخيار
    en: Rabi al-Abrar
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - ربيع الأبرار
  editions:
    - shamela: 10668
  review:
    status: model-labelled

- id: al-mustaqsa-fi-amthal-al-arab
  name:
    ar: المستقصى في أمثال العرب
    en: al-Mustaqsa fi Amthal al-Arab
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 6895
  review:
    status: model-labelled

- id: al-unmudhaj-fi-al-nahw
  name:
    ar: الأنموذج في النحو
    en: al-Unmudhaj fi al-Nahw
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - الأنموذج
  relations:
    abridgement-of:
      - al-mufassal
  review:
    status: model-labelled
