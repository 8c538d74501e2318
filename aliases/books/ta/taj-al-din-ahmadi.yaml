- id: iskandarnama-yi-ahmadi
  name:
    ar: إسكندرنامه أحمدي
    en: Iskandarnama-yi Ahmadi
  language: tr
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
