- id: tarikh-al-jazair-al-thaqafi
  name:
    ar: تاريخ الجزائر الثقافي
    en: Tarikh al-Jaza'ir al-Thaqafi
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 14100
  review:
    status: model-labelled

- id: raid-al-tajdid-al-islami-muhammad-ibn-al-annabi
  name:
    ar: رائد التجديد الإسلامي محمد بن العنابي
    en: Ra'id al-Tajdid al-Islami Muhammad ibn al-Annabi
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 123661
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1410/1990
  review:
    status: model-labelled

- id: shaykh-al-islam-abd-al-karim-al-fakkun
  name:
    ar: شيخ الإسلام عبد الكريم الفكون داعية السلفية
    en: Shaykh al-Islam Abd al-Karim al-Fakkun
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 123662
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1406/1986
  review:
    status: model-labelled

- id: muhadarat-fi-tarikh-al-jazair-al-hadith
  name:
    ar: محاضرات في تاريخ الجزائر الحديث
    en: Muhadarat fi Tarikh al-Jaza'ir al-Hadith
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 123656
      publisher: الشركة الوطنية للنشر والتوزيع
      year: 1410/1990
  review:
    status: model-labelled
