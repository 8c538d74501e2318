- id: bulugh-al-amani-fi-tarajim-al-rijal
  name:
    ar: بلوغ الأماني في تراجم الرجال الذين لم يعرفهم الإمام الألباني
    en: Bulugh al-Amani fi Tarajim al-Rijal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 778
  review:
    status: model-labelled
