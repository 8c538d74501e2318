- id: al-tanjim-wa-al-munajjimun
  name:
    ar: التنجيم والمنجمون وحكم ذلك في الإسلام
    en: al-Tanjim wa-l-Munajjimun
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7591
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1419/1998
  review:
    status: model-labelled
