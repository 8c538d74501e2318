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
      place: دمشق
      year: 1403/1983
  ids:
    openiti: 0555IbnQalanisi.TarikhDimashq
  sources:
    - work: kahhala
      at: 4/77
      for:
        - name
        - author
  review:
    status: model-labelled
