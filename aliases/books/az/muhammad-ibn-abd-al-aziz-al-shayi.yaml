- id: ara-ibn-hajar-al-haytami-al-itiqadiyya
  name:
    ar: آراء ابن حجر الهيتمي الاعتقادية
    en: Ara Ibn Hajar al-Haytami al-I'tiqadiyya
  genres:
    - creed
  prominence: 1
  aliases:
    full-title:
      - "آراء ابن حجر الهيتمي الاعتقادية: عرض وتقويم في ضوء عقيدة السلف"
  editions:
    - shamela: 151200
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1427
  review:
    status: model-labelled
