- id: urjuhat-al-qamar
  name:
    ar: أرجوحة القمر
    en: Urjuhat al-Qamar
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1374SalahLabaki.UrjuhatQamar
  sources:
    - work: openiti
      at: 1374SalahLabaki.UrjuhatQamar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-amaq-al-jabal
  name:
    ar: من أعماق الجبل
    en: Min A'maq al-Jabal
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1374SalahLabaki.MinAcmaqJabal
  sources:
    - work: openiti
      at: 1374SalahLabaki.MinAcmaqJabal
      for:
        - name
        - author
  review:
    status: model-labelled
