- id: al-sahih-al-muntakhal-min-kalam-al-awwalin
  name:
    ar: الصحيح المنتخل من كلام الأولين في بدع العمل
    en: al-Sahih al-Muntakhal min Kalam al-Awwalin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1246
      publisher: مكتبة العلوم والحكم
      year: 1435/2014
  review:
    status: model-labelled

- id: al-atiq-musannaf-jami-li-fatawa-ashab-al-nabi
  name:
    ar: العتيق مصنف جامع لفتاوى أصحاب النبي
    en: al-Atiq Musannaf Jami li-Fatawa Ashab al-Nabi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 103
  review:
    status: model-labelled
