- id: al-tashawwuf-ibn-al-zayyat-al-tadili
  name:
    ar: التشوف إلى رجال التصوف
    en: al-Tashawwuf
  genres:
    - biography
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: Regard sur le temps des soufis
  review:
    status: model-labelled
