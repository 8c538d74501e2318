- id: tashil-al-bahth-wa-l-nazar
  name:
    ar: تسهيل البحث والنظر في ترتيب تراجم رجال العبر
    en: Tashil al-Bahth wa-l-Nazar fi Tartib Tarajim Rijal al-Ibar
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 3/302
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talh-al-mandud
  name:
    ar: الطلح المنضود في إبطال بدعة الحمى والحدود
    en: al-Talh al-Mandud fi Ibtal Bid'at al-Hima wa-l-Hudud
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 3/302
      for:
        - name
        - author
  review:
    status: model-labelled
