- id: al-arbaun-abu-al-barakat-al-naysaburi
  name:
    ar: الأربعون
    en: al-Arba'un
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26862
      editor: مفلح بن سليمان الرشيدي وبدر بن فواز المطرفي
      publisher: دار الخضيري
      place: المدينة المنورة
      year: 1421
  review:
    status: model-labelled
