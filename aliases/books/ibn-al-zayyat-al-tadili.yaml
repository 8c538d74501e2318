- id: al-tashawwuf-ibn-al-zayyat-al-tadili
  name:
    ar: التشوف إلى رجال التصوف
    en: al-Tashawwuf
  genres:
    - biography
    - sufism
  prominence: 2
  review:
    status: model-labelled
