- id: nayl-al-ibtihaj
  name:
    ar: نيل الابتهاج بتطريز الديباج
    en: Nayl al-Ibtihaj
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - نيل الابتهاج
  editions:
    - shamela: 14197
  relations:
    continuation-of:
      - al-dibaj-al-mudhhab
  review:
    status: model-labelled

- id: miraj-al-suud
  name:
    ar: معراج الصعود
    en: Mi'raj al-Su'ud
  genres:
    - fatwas
  prominence: 2
  aliases:
    full-title:
      - معراج الصعود إلى نيل حكم مجلب السود
    english-title:
      - Ahmad Baba's Replies on Slavery
  review:
    status: model-labelled
