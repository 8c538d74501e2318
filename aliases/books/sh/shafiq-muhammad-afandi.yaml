- id: shafiqnamah
  name:
    ar: شفيق نامه
    en: Shafiqnamah
    translit: Shafīqnāmah
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: sefik-mehmed-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
