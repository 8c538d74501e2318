- id: nayl-al-ibtihaj
  name:
    ar: نيل الابتهاج بتطريز الديباج
    en: Nayl al-Ibtihaj
    translit: Nayl al-ibtihāj bi-taṭrīz al-Dībāj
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
  ids:
    openiti: 1036AhmadBaba.NaylIbtihaj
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

- id: kifayat-al-muhtaj-li-marifat-man-laysa-fi-al-dibaj
  name:
    ar: كفاية المحتاج لمعرفة من ليس في الديباج
    en: Kifayat al-Muhtaj li-Ma'rifat Man Laysa fi al-Dibaj
  genres:
    - biography
  prominence: 2
  relations:
    abridgement-of:
      - nayl-al-ibtihaj
  review:
    status: model-labelled
