- id: sharh-al-kharashi
  name:
    ar: شرح الخرشي على مختصر خليل
    en: Sharh al-Kharashi ala Mukhtasar Khalil
    translit: Sharḥ al-Kharashī ʻalá Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - شرح الخرشي
    popular-name:
      - شرح مختصر خليل
  editions:
    - shamela: 91
      publisher: دار الفكر
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1101IbnCabdAllahKharshi.SharhMukhtasarSayyidiKhalil
  review:
    status: model-labelled

- id: muntaha-al-raghba
  name:
    ar: منتهى الرغبة في حل ألفاظ النخبة
    en: Muntaha al-Raghba
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 320
  relations:
    gloss-on:
      - nuzhat-al-nazar
  review:
    status: model-labelled
