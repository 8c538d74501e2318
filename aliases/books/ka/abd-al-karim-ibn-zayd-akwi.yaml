- id: juhud-ulama-al-muslimin-fi-tamyiz-sahih-al-sira
  name:
    ar: جهود علماء المسلمين في تمييز صحيح السيرة النبوية من ضعيفها
    en: Juhud Ulama al-Muslimin fi Tamyiz Sahih al-Sira
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 11144
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
  review:
    status: model-labelled
