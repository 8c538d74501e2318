- id: al-ihtijaj
  name:
    ar: الاحتجاج
    en: al-Ihtijaj
    translit: al-Iḥtijāj
  genres:
    - creed
    - hadith-collections
  prominence: 3
  aliases:
    full-title:
      - الاحتجاج على أهل اللجاج
  review:
    status: model-labelled
