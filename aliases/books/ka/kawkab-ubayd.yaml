- id: fiqh-al-ibadat-ala-al-madhhab-al-maliki
  name:
    ar: فقه العبادات على المذهب المالكي
    en: Fiqh al-Ibadat ala al-Madhhab al-Maliki
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 12978
      publisher: مطبعة الإنشاء
      place: دمشق
      year: 1406/1986
  review:
    status: model-labelled
