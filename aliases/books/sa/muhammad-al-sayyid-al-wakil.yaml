- id: al-hijra-al-nabawiyya-dirasa-wa-tahlil
  name:
    ar: الهجرة النبوية دراسة وتحليل
    en: al-Hijra al-Nabawiyya Dirasa wa-Tahlil
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 8979
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled

- id: madrasat-al-dawa
  name:
    ar: مدرسة الدعوة
    en: Madrasat al-Da'wa
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 3924
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1400
  review:
    status: model-labelled

- id: mawqiat-al-yarmuk
  name:
    ar: موقعة اليرموك دراسة وتحليل
    en: Mawqi'at al-Yarmuk
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 4109
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1401
  review:
    status: model-labelled
