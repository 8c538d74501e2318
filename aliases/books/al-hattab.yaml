- id: mawahib-al-jalil
  name:
    ar: مواهب الجليل في شرح مختصر خليل
    en: Mawahib al-Jalil
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - مواهب الجليل
  editions:
    - shamela: 569
  relations:
    commentary-on:
      - mukhtasar-khalil
  review:
    status: model-labelled

- id: mutammimat-al-ajurrumiyya
  name:
    ar: متممة الآجرومية
    en: Mutammimat al-Ajurrumiyya
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - المتممة
  editions:
    - shamela: 4234
  relations:
    continuation-of:
      - al-ajurrumiyya
  review:
    status: model-labelled
