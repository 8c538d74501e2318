- id: bahr-al-dam
  name:
    ar: بحر الدم فيمن تكلم فيه الإمام أحمد بمدح أو ذم
    en: Bahr al-Dam
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - بحر الدم
  editions:
    - shamela: 2994
  review:
    status: model-labelled
