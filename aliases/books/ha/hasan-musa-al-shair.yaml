- id: irab-la-ilaha-illa-allah
  name:
    ar: إعراب لا إله إلا الله
    en: I'rab La Ilaha illa Allah
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 8697
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409
  review:
    status: model-labelled

- id: al-kashf-an-sahib-al-basit-fi-al-nahw
  name:
    ar: الكشف عن صاحب البسيط في النحو
    en: al-Kashf an Sahib al-Basit fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 8891
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408/1988
  review:
    status: model-labelled

- id: khattab-al-maridi-wa-manhajuhu-fi-al-nahw
  name:
    ar: خطاب الماردي ومنهجه في النحو
    en: Khattab al-Maridi wa-Manhajuhu fi al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10193
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1408
  review:
    status: model-labelled
