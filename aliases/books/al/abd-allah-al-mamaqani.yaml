- id: tanqih-al-maqal
  name:
    ar: تنقيح المقال في علم الرجال
    en: Tanqih al-Maqal
  genres:
    - biography
  prominence: 2
  review:
    status: model-labelled
