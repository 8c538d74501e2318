- id: al-itibar-fi-ikhtisar-al-istibsar
  name:
    ar: الاعتبار في اختصار الاستبصار
    en: al-I'tibar fi Ikhtisar al-Istibsar
  genres:
    - hadith-collections
  prominence: 1
  relations:
    abridgement-of:
      - al-istibsar-al-tusi
  sources:
    - work: kahhala
      at: 13/240
      for:
        - name
        - author
  review:
    status: model-labelled
