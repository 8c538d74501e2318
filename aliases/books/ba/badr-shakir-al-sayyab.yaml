- id: unshudat-al-matar
  name:
    ar: أنشودة المطر
    en: Unshudat al-Matar
    translit: Unshūdat al-maṭar
  genres:
    - poetry
  prominence: 3
  aliases:
    english-gloss:
      - Rain Song
      - Hymn of the Rain
  ids:
    openiti: 1384BadrShakirSayyab.AnshudatMatar
  review:
    status: model-labelled
