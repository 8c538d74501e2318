- id: al-naskh-inda-al-fakhr-al-razi
  name:
    ar: النسخ عند الفخر الرازي
    en: al-Naskh inda al-Fakhr al-Razi
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38112
      publisher: مكتبة الآداب
      place: القاهرة
      year: 2002 CE
  review:
    status: model-labelled
