- id: dalil-al-furas-wa-al-wasail-al-daawiyya
  name:
    ar: دليل الفرص والوسائل الدعوية
    en: Dalil al-Furas wa-l-Wasa'il al-Da'awiyya
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1960
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
