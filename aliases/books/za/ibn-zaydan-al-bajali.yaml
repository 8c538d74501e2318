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
      publisher: مكتبة العبيكان
  ids:
    openiti: 0313IbnZaydanKufi.Musnad
  review:
    status: model-labelled
