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
      publisher: دار الكتاب العربي
      place: بيروت
  ids:
    openiti: 0968Tashkuprizadah.ShaqaiqNucmaniyya
  sources:
    - work: hadiyya
      at: 1/144
      for:
        - name
        - author
    - work: kahhala
      at: 2/177
      for:
        - name
        - author
    - work: fihrist
      at: work_1474
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-saada-tashkubrizadah
  name:
    ar: مفتاح السعادة ومصباح السيادة
    en: Miftah al-Sa'ada wa-Misbah al-Siyada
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
  sources:
    - work: kashf
      at: 2/1762
      for:
        - name
        - author
    - work: hadiyya
      at: 1/144
      for:
        - author
    - work: kahhala
      at: 2/177
      for:
        - name
        - author
  review:
    status: model-labelled
