- id: ahwal-al-rijal
  name:
    ar: أحوال الرجال
    en: Ahwal al-Rijal
  genres:
    - biography
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 25803
  review:
    status: model-labelled
