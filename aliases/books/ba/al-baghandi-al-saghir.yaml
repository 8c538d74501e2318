- id: ma-rawahu-al-akabir-an-al-asaghir
  name:
    ar: ما رواه الأكابر عن الأصاغر
    en: Ma Rawahu al-Akabir an al-Asaghir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26443
      editor: خالد بن محمد بن سعيد باسمح
      publisher: دار التوحيد
      year: 1428/2007
  sources:
    - work: kahhala
      at: 11/220
      for:
        - author
  review:
    status: model-labelled

- id: musnad-umar-ibn-abd-al-aziz
  name:
    ar: مسند عمر بن عبد العزيز
    en: Musnad Umar ibn Abd al-Aziz
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - مسند أمير المؤمنين عمر بن عبد العزيز
  editions:
    - shamela: 13173
      editor: محمد عوامة
      publisher: مؤسسة علوم القرآن
      place: دمشق
      year: 1404
  ids:
    openiti: 0312BaghandiSaghir.MusnadCumar
  sources:
    - work: openiti
      at: 0312BaghandiSaghir.MusnadCumar
      for:
        - author
    - work: shamela
      at: "13173"
      for:
        - author
  review:
    status: model-labelled
