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
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0317IbnHaythamKufi.Hadith
  sources:
    - work: shamela
      at: "21484"
      for:
        - name
        - author
  review:
    status: model-labelled
