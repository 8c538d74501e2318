- id: al-shaqaiq-al-numaniyya
  name:
    ar: الشقائق النعمانية في علماء الدولة العثمانية
    en: al-Shaqa'iq al-Nu'maniyya
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الشقائق النعمانية
  editions:
    - shamela: 6723
  review:
    status: model-labelled

- id: miftah-al-saada-tashkubrizadah
  name:
    ar: مفتاح السعادة ومصباح السيادة
    en: Miftah al-Sa'ada wa Misbah al-Siyada
  genres:
    - bibliography
  prominence: 3
  aliases:
    short-title:
      - مفتاح السعادة
  review:
    status: model-labelled
