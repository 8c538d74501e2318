- id: al-tanjim-wa-al-munajjimun
  name:
    ar: التنجيم والمنجمون وحكم ذلك في الإسلام
    en: al-Tanjim wa-l-Munajjimun
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 7591
  review:
    status: model-labelled
