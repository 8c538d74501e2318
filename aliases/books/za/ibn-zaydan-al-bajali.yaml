- id: musnad-ibn-zaydan
  name:
    ar: مسند ابن زيدان
    en: Musnad Ibn Zaydan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21488
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0313IbnZaydanKufi.Musnad
  sources:
    - work: openiti
      at: 0313IbnZaydanKufi.Musnad
      for:
        - author
    - work: shamela
      at: "21488"
      for:
        - name
        - author
  review:
    status: model-labelled
