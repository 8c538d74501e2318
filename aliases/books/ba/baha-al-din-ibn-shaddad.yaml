- id: al-nawadir-al-sultaniyya
  name:
    ar: النوادر السلطانية والمحاسن اليوسفية
    en: al-Nawadir al-Sultaniyya
    translit: al-Nawādir al-sulṭānīyah wa-al-maḥāsin al-Yūsufīyah
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - النوادر السلطانية
    popular-name:
      - سيرة صلاح الدين
    english-title:
      - The Rare and Excellent History of Saladin
      - The Life of Saladin
  editions:
    - shamela: 12716
      editor: جمال الدين الشيال
      publisher: مكتبة الخانجي
  ids:
    openiti: 0632BahaDinIbnShaddad.NawadirSultaniyya
  review:
    status: model-labelled
