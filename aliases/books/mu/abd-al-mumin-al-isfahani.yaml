- id: atbaq-al-dhahab
  name:
    ar: أطباق الذهب
    en: Atbaq al-Dhahab
    translit: Aṭbāq al-dhahab
  genres:
    - literature
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_1329
      for:
        - name
        - author
  review:
    status: model-labelled
