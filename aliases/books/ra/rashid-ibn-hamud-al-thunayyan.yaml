- id: manhaj-ibn-aqil-al-hanbali-wa-aqwaluhu-fi-al-tafsir
  name:
    ar: منهج ابن عقيل الحنبلي وأقواله في التفسير جمعا ودراسة
    en: Manhaj Ibn Aqil al-Hanbali wa-Aqwaluhu fi al-Tafsir
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 596
  review:
    status: model-labelled
