- id: musnad-bilal-ibn-rabah
  name:
    ar: مسند بلال بن رباح
    en: Musnad Bilal ibn Rabah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13165
  ids:
    openiti: 0260AbuCaliZacfarani.MusnadBilal
  review:
    status: model-labelled
