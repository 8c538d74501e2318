- id: al-tuhfa-al-saniyya
  name:
    ar: التحفة السنية بشرح المقدمة الآجرومية
    en: al-Tuhfa al-Saniyya
    translit: al-Tuḥfah al-sanīyah bi-sharḥ al-Muqaddimah al-Ājurrūmīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - التحفة السنية
  relations:
    commentary-on:
      - al-ajurrumiyya
  review:
    status: model-labelled
