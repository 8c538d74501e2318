- id: musnad-baqi-ibn-makhlad
  name:
    ar: مسند بقي بن مخلد
    en: Musnad Baqi ibn Makhlad
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  note: Lost, and known from quotations.
  sources:
    - work: kahhala
      at: 3/53
      for:
        - author
  review:
    status: model-labelled

- id: al-hawd-wa-al-kawthar
  name:
    ar: الحوض والكوثر
    en: al-Hawd wa-l-Kawthar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13015
      editor: عبد القادر محمد عطا صوفي
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1413
  sources:
    - work: shamela
      at: "13015"
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-baqi-ibn-makhlad
  name:
    ar: تفسير بقي بن مخلد
    en: Tafsir Baqi ibn Makhlad
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 3/53
      for:
        - author
      says:
        name: تفسير القرآن
    - work: hadiyya
      at: 1/233
      for:
        - author
      says:
        name: تفسير القرآن
  review:
    status: model-labelled
