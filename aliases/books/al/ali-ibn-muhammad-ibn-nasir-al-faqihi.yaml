- id: al-bida-dawabituha-wa-atharuha
  name:
    ar: البدعة ضوابطها وأثرها السيء في الأمة
    en: al-Bid'a Dawabituha wa-Atharuha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 8791
      publisher: الجامعة الإسلامية
      year: 1414
  review:
    status: model-labelled

- id: al-ruqya-al-shariyya-min-al-kitab-wa-al-sunna
  name:
    ar: الرقية الشرعية من الكتاب والسنة
    en: al-Ruqya al-Shar'iyya min al-Kitab wa-l-Sunna
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10391
      publisher: الجامعة الإسلامية
      year: 1422
  review:
    status: model-labelled

- id: ard-wa-naqd-dirasa-naqdiyya-wa-tawjihiyya
  name:
    ar: عرض ونقد دراسة نقدية وتوجيهية لكتاب دراسة عن الفرق في تاريخ المسلمين الخوارج والشيعة
    en: Ard wa-Naqd Dirasa Naqdiyya wa-Tawjihiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 3519
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1414-1415/1994-1995
  review:
    status: model-labelled
