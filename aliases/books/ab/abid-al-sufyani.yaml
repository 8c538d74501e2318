- id: al-thabat-wa-al-shumul-fi-al-sharia-al-islamiyya
  name:
    ar: الثبات والشمول في الشريعة الإسلامية
    en: al-Thabat wa-l-Shumul fi al-Shari'a al-Islamiyya
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 17821
      publisher: مكتبة المنارة
      place: مكة المكرمة
      year: 1408/1988
  review:
    status: model-labelled
