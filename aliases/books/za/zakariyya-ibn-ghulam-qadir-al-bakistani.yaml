- id: ma-sahha-min-athar-al-sahaba-fi-al-fiqh
  name:
    ar: ما صح من آثار الصحابة في الفقه
    en: Ma Sahha min Athar al-Sahaba fi al-Fiqh
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17898
      publisher: دار الخراز
      place: جدة
      year: 1421/2000
      volumes: 3
  review:
    status: model-labelled

- id: min-usul-al-fiqh-ala-manhaj-ahl-al-hadith
  name:
    ar: من أصول الفقه على منهج أهل الحديث
    en: Min Usul al-Fiqh ala Manhaj Ahl al-Hadith
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 12085
      publisher: دار الخراز
      year: 1423/2002
  review:
    status: model-labelled
