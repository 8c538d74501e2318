- id: al-hudud-fi-ilm-al-nahw
  name:
    ar: الحدود في علم النحو
    en: al-Hudud fi Ilm al-Nahw
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 10340
      editor: نجاة حسن عبد الله نولي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421/2001
  ids:
    openiti: 0860ShihabUbbadhi.HududFiCilmNahw
  sources:
    - work: openiti
      at: 0860ShihabUbbadhi.HududFiCilmNahw
      for:
        - author
    - work: shamela
      at: "10340"
      for:
        - name
        - author
  review:
    status: model-labelled
