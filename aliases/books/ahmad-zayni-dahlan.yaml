- id: mukhtasar-jiddan
  name:
    ar: شرح مختصر جدا على متن الآجرومية
    en: Sharh Mukhtasar Jiddan ala Matn al-Ajurrumiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - مختصر جدا
      - شرح مختصر جدا
    popular-name:
      - شرح دحلان على الآجرومية
  relations:
    commentary-on:
      - al-ajurrumiyya
  disagreements:
    - about: transliteration
      reason: "The name is right: Jiddan spells جدا with its case ending."
  review:
    status: model-labelled
