- id: takmilat-amal-al-amil
  name:
    ar: تكملة أمل الآمل
    en: Takmilat Amal al-Amil
    translit: Takmilat Amal al-āmil
  genres:
    - biography
  prominence: 1
  relations:
    continuation-of:
      - amal-al-amil
  ids:
    openiti: 1354HasanSadr.Takmila
  sources:
    - work: openiti
      at: 1354HasanSadr.Takmila
      for:
        - name
        - author
  review:
    status: model-labelled
