- id: al-qatiyya-min-al-adilla-al-arbaa
  name:
    ar: القطعية من الأدلة الأربعة
    en: al-Qat'iyya min al-Adilla al-Arba'a
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 8523
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1420
  review:
    status: model-labelled
