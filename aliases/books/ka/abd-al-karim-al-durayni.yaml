- id: bulugh-al-amani-fi-tarajim-al-rijal
  name:
    ar: بلوغ الأماني في تراجم الرجال الذين لم يعرفهم الإمام الألباني
    en: Bulugh al-Amani fi Tarajim al-Rijal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 778
      publisher: الدار الأثرية
      place: عمّان
      year: 1433/2012
  review:
    status: model-labelled
