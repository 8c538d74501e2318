- id: ruya-shariyya-fi-al-jidal-wa-al-hiwar
  name:
    ar: رؤية شرعية في الجدال والحوار مع أهل الكتاب
    en: Ru'ya Shar'iyya fi al-Jidal wa-l-Hiwar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1963
      editor: علوي بن عبد القادر السقاف
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
