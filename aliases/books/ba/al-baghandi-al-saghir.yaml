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
  ids:
    openiti: 0312BaghandiSaghir.MusnadCumar
  review:
    status: model-labelled
