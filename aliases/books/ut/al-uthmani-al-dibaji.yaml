- id: hadith-al-uthmani
  name:
    ar: حديث العثماني
    en: Hadith al-Uthmani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9450
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0572CuthmaniDibaji.Hadith
  sources:
    - work: shamela
      at: "9450"
      for:
        - name
        - author
  review:
    status: model-labelled
