- id: al-tasrif-al-zahrawi
  name:
    ar: التصريف لمن عجز عن التأليف
    en: al-Tasrif li-man Ajaza an al-Ta'lif
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - التصريف
    english-gloss:
      - The Method of Medicine
  review:
    status: model-labelled
