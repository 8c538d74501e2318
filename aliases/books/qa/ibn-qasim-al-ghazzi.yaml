- id: fath-al-qarib
  name:
    ar: فتح القريب المجيب في شرح ألفاظ التقريب
    en: Fath al-Qarib al-Mujib
    translit: Fatḥ al-qarīb al-mujīb fī sharḥ alfāẓ al-Taqrīb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - فتح القريب
      - فتح القريب المجيب
    full-title:
      - القول المختار في شرح غاية الاختصار
    popular-name:
      - شرح ابن قاسم على أبي شجاع
  translations:
    - language: fr
      title: La Révélation de l'Omniprésent
  editions:
    - shamela: 35120
  relations:
    commentary-on:
      - matn-abi-shuja
  ids:
    openiti: 0918IbnQasimShamsDinGhazzi.FathQarib
  review:
    status: model-labelled
