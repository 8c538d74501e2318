- id: padshahnama-abd-al-hamid-al-lahawri
  name:
    ar: بادشاه نامه
    en: Padshahnama
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_20612
      for:
        - name
        - author
  review:
    status: model-labelled
