- id: al-manzuma-al-tabriziyya
  name:
    ar: المنظومة التبريزية في العقيدة الصحيحة السنية
    en: al-Manzuma al-Tabriziyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 35312
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1426/2005
  ids:
    openiti: 0740CabdQahirTabrizi.ManzumaTabriziyya
  sources:
    - work: openiti
      at: 0740CabdQahirTabrizi.ManzumaTabriziyya
      for:
        - author
  review:
    status: model-labelled
