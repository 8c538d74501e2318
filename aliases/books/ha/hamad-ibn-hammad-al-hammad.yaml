- id: uqud-al-tamin-haqiqatuha-wa-hukmuha
  name:
    ar: عقود التأمين حقيقتها وحكمها
    en: Uqud al-Ta'min Haqiqatuha wa-Hukmuha
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12151
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1405
  review:
    status: model-labelled
