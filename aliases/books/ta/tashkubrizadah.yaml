- id: al-shaqaiq-al-numaniyya
  name:
    ar: الشقائق النعمانية في علماء الدولة العثمانية
    en: al-Shaqa'iq al-Nu'maniyya
    translit: al-Shaqāʼiq al-Nuʻmānīyah fī ʻulamāʼ al-dawlah al-ʻUthmānīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الشقائق النعمانية
    english-gloss:
      - The Red Anemones
      - Crimson Peonies
  translations:
    - language: tr
      title: Osmanlı Bilginleri
  editions:
    - shamela: 6723
  ids:
    openiti: 0968Tashkuprizadah.ShaqaiqNucmaniyya
  review:
    status: model-labelled

- id: miftah-al-saada-tashkubrizadah
  name:
    ar: مفتاح السعادة ومصباح السيادة
    en: Miftah al-Sa'ada wa Misbah al-Siyada
    translit: Miftāḥ al-saʻādah wa-miṣbāḥ al-siyādah
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - مفتاح السعادة
    english-gloss:
      - The Key to Happiness and the Lamp of Lordship
  translations:
    - language: tr
      title: Mevzûâtü'l-Ulûm
  review:
    status: model-labelled
