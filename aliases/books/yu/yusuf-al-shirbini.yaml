- id: hazz-al-quhuf
  name:
    ar: هز القحوف
    en: Hazz al-Quhuf
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Brains Confounded by the Ode of Abu Shaduf Expounded
  review:
    status: model-labelled
