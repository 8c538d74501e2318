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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0860ShihabUbbadhi.HududFiCilmNahw
  review:
    status: model-labelled
