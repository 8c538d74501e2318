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
  review:
    status: model-labelled
