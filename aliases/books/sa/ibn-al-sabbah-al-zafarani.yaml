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
      editor: مجدي فتحي السيد
      publisher: دار الصحابة
      year: 1409/1989
  ids:
    openiti: 0260AbuCaliZacfarani.MusnadBilal
  sources:
    - work: openiti
      at: 0260AbuCaliZacfarani.MusnadBilal
      for:
        - author
    - work: shamela
      at: "13165"
      for:
        - name
        - author
  review:
    status: model-labelled
