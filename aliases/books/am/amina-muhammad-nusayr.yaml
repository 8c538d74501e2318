- id: al-shaykh-al-imam-muhammad-ibn-abd-al-wahhab-wa-manhajuhu
  name:
    ar: الشيخ الإمام محمد بن عبد الوهاب ومنهجه في مباحث العقيدة
    en: al-Shaykh al-Imam Muhammad ibn Abd al-Wahhab wa-Manhajuhu
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7656
      publisher: دار الشروق
      place: بيروت
      year: 1403/1983
  review:
    status: model-labelled
