- id: tahrir-al-qawaid-al-mantiqiyya
  name:
    ar: تحرير القواعد المنطقية في شرح الرسالة الشمسية
    en: Tahrir al-Qawa'id al-Mantiqiyya
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - تحرير القواعد المنطقية
    popular-name:
      - شرح الشمسية
      - القطبي
  relations:
    commentary-on:
      - al-risala-al-shamsiyya
  review:
    status: model-labelled
