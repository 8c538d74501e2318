- id: padshahnama-abd-al-hamid-al-lahawri
  name:
    ar: بادشاه نامه
    en: Padshahnama
  language: fa
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
