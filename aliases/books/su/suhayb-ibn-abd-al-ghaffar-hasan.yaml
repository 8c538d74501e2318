- id: bibliyughrafiya-li-kutub-al-hadith-wa-al-sunna
  name:
    ar: ببليوغرافيا لكتب الحديث والسنة باللغة الإنكليزية
    en: Bibliyughrafiya li-Kutub al-Hadith wa-l-Sunna
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 11067
      publisher: مجمع الملك فهد لطباعة المصحف الشريف
      place: المدينة المنورة
      volumes: 1
  review:
    status: model-labelled
