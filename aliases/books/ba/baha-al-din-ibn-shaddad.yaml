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
      place: القاهرة
      year: 1415/1994
  ids:
    openiti: 0632BahaDinIbnShaddad.NawadirSultaniyya
  sources:
    - work: idah
      at: 2/681
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - author
    - work: kahhala
      at: 13/299
      for:
        - name
        - author
    - work: zirikli
      at: ابن شداد
      for:
        - name
        - author
  review:
    status: model-labelled
