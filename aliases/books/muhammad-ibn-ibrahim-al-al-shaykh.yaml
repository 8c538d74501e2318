- id: fatawa-muhammad-ibn-ibrahim
  name:
    ar: فتاوى ورسائل محمد بن إبراهيم آل الشيخ
    en: Fatawa wa Rasa'il Muhammad ibn Ibrahim
  genres:
    - fatwas
  prominence: 3
  aliases:
    full-title:
      - فتاوى ورسائل سماحة الشيخ محمد بن إبراهيم بن عبد اللطيف آل الشيخ
    popular-name:
      - فتاوى محمد بن إبراهيم
      - فتاوى ابن إبراهيم
  editions:
    - shamela: 8476
  review:
    status: model-labelled
