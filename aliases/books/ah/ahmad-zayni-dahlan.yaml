- id: mukhtasar-jiddan
  name:
    ar: شرح مختصر جدا على متن الآجرومية
    en: Sharh Mukhtasar Jiddan ala Matn al-Ajurrumiyya
    translit: Sharḥ mukhtaṣar jiddan ʻalá matn al-Ājurrūmīyah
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
  ids:
    openiti: 1304Dahlan.SharhAjrumiyya
  review:
    status: model-labelled

- id: kayfiyyat-al-munazara-maa-al-shia
  name:
    ar: كيفية المناظرة مع الشيعة والرد عليهم
    en: Kayfiyyat al-Munazara ma'a al-Shi'a
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 36527
      publisher: مطبعة السعادة
      year: 1323
  review:
    status: model-labelled
