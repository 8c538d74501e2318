- id: fawaid-al-hinnai
  name:
    ar: فوائد الحنائي
    en: Fawa'id al-Hinna'i
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الحنائيات
  editions:
    - shamela: 26566
      editor: خالد رزق محمد جبر أبو النجا
      publisher: مكتبة أضواء السلف
      year: 1428/2007
      volumes: 2
  ids:
    openiti: 0459IbnMuhammadDimashqi.Fawaid
  review:
    status: model-labelled
