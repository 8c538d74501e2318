- id: al-sunan-li-al-kajji
  name:
    ar: السنن للكجي
    en: al-Sunan li-l-Kajji
    translit: al-Sunan lil-Kajjī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: kecci
      for:
        - name
        - author
  review:
    status: model-labelled
