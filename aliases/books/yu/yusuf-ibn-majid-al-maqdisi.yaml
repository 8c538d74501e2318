- id: al-muqarrar-ala-abwab-al-muharrar
  name:
    ar: المقرر على أبواب المحرر
    en: al-Muqarrar ala Abwab al-Muharrar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 22884
  ids:
    openiti: 0783IbnMajidMaqdisi.Muqarrar
  review:
    status: model-labelled
