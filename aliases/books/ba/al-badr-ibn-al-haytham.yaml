- id: hadith-al-badr-ibn-al-haytham
  name:
    ar: حديث البدر بن الهيثم القاضي
    en: Hadith al-Badr ibn al-Haytham
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21484
      publisher: مكتبة العبيكان
  ids:
    openiti: 0317IbnHaythamKufi.Hadith
  review:
    status: model-labelled
