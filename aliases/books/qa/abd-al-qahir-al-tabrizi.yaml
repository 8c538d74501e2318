- id: al-manzuma-al-tabriziyya
  name:
    ar: المنظومة التبريزية في العقيدة الصحيحة السنية
    en: al-Manzuma al-Tabriziyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 35312
  ids:
    openiti: 0740CabdQahirTabrizi.ManzumaTabriziyya
  review:
    status: model-labelled
