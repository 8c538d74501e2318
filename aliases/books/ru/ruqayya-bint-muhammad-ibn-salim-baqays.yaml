- id: istinbatat-muhammad-rashid-rida-fi-tafsirihi
  name:
    ar: استنباطات محمد رشيد رضا في تفسيره
    en: Istinbatat Muhammad Rashid Rida fi Tafsirihi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 841
  relations:
    study-of:
      - tafsir-al-manar
  review:
    status: model-labelled
