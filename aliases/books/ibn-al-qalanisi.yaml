- id: dhayl-tarikh-dimashq
  name:
    ar: ذيل تاريخ دمشق
    en: Dhayl Tarikh Dimashq
  genres:
    - history
  prominence: 2
  aliases:
    popular-name:
      - تاريخ دمشق لابن القلانسي
      - تاريخ ابن القلانسي
    english-title:
      - The Damascus Chronicle of the Crusades
  editions:
    - shamela: 22799
  review:
    status: model-labelled
