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
      editor: سهيل زكار
      publisher: دار حسان
  ids:
    openiti: 0555IbnQalanisi.TarikhDimashq
  review:
    status: model-labelled
