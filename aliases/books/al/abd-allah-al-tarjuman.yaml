- id: tuhfat-al-arib
  name:
    ar: تحفة الأريب في الرد على أهل الصليب
    en: Tuhfat al-Arib fi al-Radd ala Ahl al-Salib
    translit: Tuḥfat al-arīb fī al-radd ʻalá ahl al-ṣalīb
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/362
      for:
        - name
        - author
    - work: hadiyya
      at: 1/468
      for:
        - author
      says:
        name: تحفة الأريب في الدر على أهل الصليب
    - work: kahhala
      at: 6/78
      for:
        - name
        - author
    - work: tdv
      at: tercuman-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
