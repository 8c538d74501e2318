- id: al-jami-al-sahih-li-al-sira-al-nabawiyya
  name:
    ar: الجامع الصحيح للسيرة النبوية
    en: al-Jami al-Sahih li-l-Sira al-Nabawiyya
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 17666
      publisher: دار ابن كثير
      place: الكويت
      year: 1430/2009
      volumes: 6
  review:
    status: model-labelled

- id: al-mustashriqun-wa-al-sunna
  name:
    ar: المستشرقون والسنة
    en: al-Mustashriqun wa-l-Sunna
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 1222
      publisher: مكتبة المنار الإسلامية
      place: بيروت
  review:
    status: model-labelled
