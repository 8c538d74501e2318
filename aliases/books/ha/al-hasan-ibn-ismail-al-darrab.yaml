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
  ids:
    openiti: 0392IbnIsmacilMisri.CuqalaMajanin
  review:
    status: model-labelled
