- id: asahh-al-bashair
  name:
    ar: أصح البشائر في مبعث سيد الأوائل والأواخر
    en: Asahh al-Basha'ir
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 12203
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1402/1981
  review:
    status: model-labelled

- id: jawla-fi-kitabay-al-aghani-wa-al-sayf-al-yamani
  name:
    ar: جولة في كتابي الأغاني والسيف اليماني
    en: Jawla fi Kitabay al-Aghani wa-l-Sayf al-Yamani
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10126
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1989-1992 CE
      volumes: 1
  review:
    status: model-labelled

- id: shir-shawqi-fi-mizan-al-naqd
  name:
    ar: شعر شوقي في ميزان النقد
    en: Shi'r Shawqi fi Mizan al-Naqd
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 12255
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1395/1975
      volumes: 1
  review:
    status: model-labelled
