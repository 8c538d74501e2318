- id: al-fajr-al-awwal
  name:
    ar: الفجر الأول
    en: al-Fajr al-Awwal
    translit: al-Fajr al-awwal
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1370KhalilShaybub.FajrAwwal
  sources:
    - work: openiti
      at: 1370KhalilShaybub.FajrAwwal
      for:
        - name
        - author
  review:
    status: model-labelled
