- id: mukhtasar-al-qawaid-al-salafiyya
  name:
    ar: مختصر القواعد السلفية في الصفات الربانية
    en: Mukhtasar al-Qawa'id al-Salafiyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12730
      publisher: مكتبة سلسبيل
      place: القاهرة
      year: 1426/2005
  review:
    status: model-labelled
