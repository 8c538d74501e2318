- id: limadha-taakhkhara-al-muslimun
  name:
    ar: لماذا تأخر المسلمون ولماذا تقدم غيرهم
    en: Limadha Ta'akhkhara al-Muslimun
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Our Decline and Its Causes
  sources:
    - work: kahhala
      at: 4/304
      for:
        - author
  review:
    status: model-labelled

- id: al-hulal-al-sundusiyya-fi-al-akhbar-wa-al-athar-al-andalusiyya
  name:
    ar: الحلل السندسية في الأخبار والآثار الأندلسية
    en: al-Hulal al-Sundusiyya fi al-Akhbar wa-l-Athar al-Andalusiyya
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
