- id: wafayat-al-mutribin
  name:
    ar: وفيات المطربين
    en: Wafayat al-Mutribin
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/76
      for:
        - name
        - author
  review:
    status: model-labelled
