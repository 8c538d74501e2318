- id: musnad-ibn-al-jad
  name:
    ar: مسند ابن الجعد
    en: Musnad Ibn al-Ja'd
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - الجعديات
  editions:
    - shamela: 4407
  ids:
    openiti: 0230CaliIbnJacd.Musnad
  review:
    status: model-labelled
