- id: fath-al-qarib
  name:
    ar: فتح القريب المجيب في شرح ألفاظ التقريب
    en: Fath al-Qarib al-Mujib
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
  editions:
    - shamela: 35120
  relations:
    commentary-on:
      - matn-abi-shuja
  review:
    status: model-labelled
