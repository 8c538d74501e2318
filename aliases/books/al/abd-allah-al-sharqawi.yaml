- id: hashiyat-al-sharqawi
  name:
    ar: حاشية الشرقاوي على تحفة الطلاب
    en: Hashiyat al-Sharqawi ala Tuhfat al-Tullab
    translit: Ḥāshiyat al-Sharqāwī ʻalá Tuḥfat al-ṭullāb
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الشرقاوي
    popular-name:
      - حاشية الشرقاوي على التحرير
  relations:
    gloss-on:
      - tuhfat-al-tullab-al-ansari
  sources:
    - work: hadiyya
      at: 1/488
      for:
        - author
  review:
    status: model-labelled
