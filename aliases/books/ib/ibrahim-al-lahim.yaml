- id: al-ittisal-wa-al-inqita
  name:
    ar: الاتصال والانقطاع
    en: al-Ittisal wa-l-Inqita
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 142
      publisher: مكتبة الرشد
      place: الرياض
      year: 1426/2005
  review:
    status: model-labelled

- id: al-jarh-wa-al-tadil-li-al-lahim
  name:
    ar: الجرح والتعديل للاحم
    en: al-Jarh wa-l-Ta'dil li-l-Lahim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 155
      publisher: مكتبة الرشد
      place: الرياض
      year: 1424/2003
  review:
    status: model-labelled

- id: sharh-ikhtisar-ulum-al-hadith
  name:
    ar: شرح اختصار علوم الحديث
    en: Sharh Ikhtisar Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 2066
  relations:
    commentary-on:
      - ikhtisar-ulum-al-hadith
  review:
    status: model-labelled

- id: muqaranat-al-marwiyyat
  name:
    ar: مقارنة المرويات
    en: Muqaranat al-Marwiyyat
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 143
      publisher: مؤسسة الريان
      place: بيروت
      year: 1433/2012
      volumes: 2
  review:
    status: model-labelled
