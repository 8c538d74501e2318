- id: hashiya-ala-sharh-al-wiqaya-yaqub-basha-ibn-khidr-bak
  name:
    ar: حاشية على شرح الوقاية ليعقوب باشا بن خضر بك
    en: Hashiya ala Sharh al-Wiqaya li-Ya'qub Basha ibn Khidr Bak
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - sharh-al-wiqaya
  sources:
    - work: kahhala
      at: 13/248
      for:
        - author
      says:
        name: حواش على شرح الوقاية لصدر الشريعة في فروع الفقه الحنفي
  review:
    status: model-labelled
