- id: hadith-al-taqi-ibn-al-majd
  name:
    ar: حديث التقي بن المجد
    en: Hadith al-Taqi ibn al-Majd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9426
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0768IbnMuhammadTaqiDinBaclabakki.Hadith
  sources:
    - work: shamela
      at: "9426"
      for:
        - name
        - author
  review:
    status: model-labelled
