- id: athar-ikhtilaf-al-asanid-wa-al-mutun
  name:
    ar: أثر اختلاف الأسانيد والمتون في اختلاف الفقهاء
    en: Athar Ikhtilaf al-Asanid wa-l-Mutun
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1747
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1430/2009
  review:
    status: model-labelled

- id: athar-ilal-al-hadith-fi-ikhtilaf-al-fuqaha
  name:
    ar: أثر علل الحديث في اختلاف الفقهاء
    en: Athar Ilal al-Hadith fi Ikhtilaf al-Fuqaha
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 7586
      publisher: دار عمار
      place: عمّان
      year: 1420/2000
  review:
    status: model-labelled

- id: al-jami-fi-al-ilal-wa-al-fawaid
  name:
    ar: الجامع في العلل والفوائد
    en: al-Jami fi al-Ilal wa-l-Fawa'id
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 1526
  review:
    status: model-labelled

- id: al-muntakhab-min-sahih-al-sunna-al-nabawiyya
  name:
    ar: المنتخب من صحيح السنة النبوية
    en: al-Muntakhab min Sahih al-Sunna al-Nabawiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1766
  review:
    status: model-labelled

- id: buhuth-fi-al-mustalah
  name:
    ar: بحوث في المصطلح
    en: Buhuth fi al-Mustalah
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1768
  review:
    status: model-labelled

- id: hurmat-al-muslim-ala-al-muslim
  name:
    ar: حرمة المسلم على المسلم
    en: Hurmat al-Muslim ala al-Muslim
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1769
  review:
    status: model-labelled

- id: muhadarat-fi-ulum-al-hadith
  name:
    ar: محاضرات في علوم الحديث
    en: Muhadarat fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1841
  review:
    status: model-labelled

- id: min-buhuth-mahir-al-fahl
  name:
    ar: من بحوث ماهر الفحل
    en: Min Buhuth Mahir al-Fahl
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1767
  review:
    status: model-labelled
