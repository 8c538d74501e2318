- id: uqala-al-majanin-al-hasan-ibn-ismail-al-darrab
  name:
    ar: عقلاء المجانين
    en: Uqala al-Majanin
  genres:
    - literature
  prominence: 1
  aliases:
    full-title:
      - عقلاء المجانين والموسوسين
  editions:
    - shamela: 27093
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1424/2003
  ids:
    openiti: 0392IbnIsmacilMisri.CuqalaMajanin
  sources:
    - work: openiti
      at: 0392IbnIsmacilMisri.CuqalaMajanin
      for:
        - author
    - work: shamela
      at: "27093"
      for:
        - name
        - author
  review:
    status: model-labelled
