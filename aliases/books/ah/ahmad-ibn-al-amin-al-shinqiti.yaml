- id: al-wasit-fi-tarajim-udaba-shinqit
  name:
    ar: الوسيط في تراجم أدباء شنقيط
    en: al-Wasit fi Tarajim Udaba Shinqit
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 95696
  ids:
    openiti: 1331IbnAminShinqiti.WasitFiTarajim
  review:
    status: model-labelled
