- id: maqasid-al-sharia-al-islamiyya-wa-makarimuha
  name:
    ar: مقاصد الشريعة الإسلامية ومكارمها
    en: Maqasid al-Shari'a al-Islamiyya wa-Makarimuha
  genres:
    - usul-al-fiqh
  prominence: 2
  review:
    status: model-labelled

- id: al-naqd-al-dhati
  name:
    ar: النقد الذاتي
    en: al-Naqd al-Dhati
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

- id: difa-an-al-sharia
  name:
    ar: دفاع عن الشريعة
    en: Difa an al-Shari'a
    translit: Difāʻ ʻan al-sharīʻah
  genres:
    - general-fiqh
  prominence: 2
  sources:
    - work: tdv
      at: allal-el-fasi
      for:
        - name
        - author
  review:
    status: model-labelled
