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
  sources:
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: kahhala
      at: 13/329
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarh-al-madar
  name:
    ar: طرح المدر
    en: Tarh al-Madar
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/567
      for:
        - name
        - author
    - work: idah
      at: 2/83
      for:
        - name
        - author
  review:
    status: model-labelled
