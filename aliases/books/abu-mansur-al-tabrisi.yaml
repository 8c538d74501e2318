- id: al-ihtijaj
  name:
    ar: الاحتجاج
    en: al-Ihtijaj
  genres:
    - creed
    - hadith-collections
  prominence: 3
  aliases:
    full-title:
      - الاحتجاج على أهل اللجاج
  review:
    status: model-labelled
