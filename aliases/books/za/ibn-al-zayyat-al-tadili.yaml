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
  sources:
    - work: idah
      at: 1/291
      for:
        - author
    - work: hadiyya
      at: 2/553
      for:
        - name
        - author
  review:
    status: model-labelled
