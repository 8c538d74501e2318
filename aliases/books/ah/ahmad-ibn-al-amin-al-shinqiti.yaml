- id: al-wasit-fi-tarajim-udaba-shinqit
  name:
    ar: الوسيط في تراجم أدباء شنقيط
    en: al-Wasit fi Tarajim Udaba Shinqit
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 95696
      publisher: الشركة الدولية للطباعة
      year: 1422/2002
  ids:
    openiti: 1331IbnAminShinqiti.WasitFiTarajim
  sources:
    - work: kahhala
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled
