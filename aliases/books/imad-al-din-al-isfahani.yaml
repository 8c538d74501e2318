- id: kharidat-al-qasr
  name:
    ar: خريدة القصر وجريدة العصر
    en: Kharidat al-Qasr
  genres:
    - literature
    - biography
  prominence: 3
  aliases:
    short-title:
      - خريدة القصر
  editions:
    - shamela: 12815
      canonical: true
      reason: The largest of the rows, each of which holds only some sections.
    - shamela: 12821
      supplement: true
    - shamela: 12833
      supplement: true
    - shamela: 12856
      supplement: true
  review:
    status: model-labelled

- id: al-fath-al-qussi
  name:
    ar: الفتح القسي في الفتح القدسي
    en: al-Fath al-Qussi
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - الفتح القسي
  editions:
    - shamela: 14789
  review:
    status: model-labelled
