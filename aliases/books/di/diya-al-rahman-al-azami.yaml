- id: al-jami-al-kamil
  name:
    ar: الجامع الكامل في الحديث الصحيح الشامل
    en: al-Jami al-Kamil
    translit: al-Jāmiʻ al-kāmil fī al-ḥadīth al-ṣaḥīḥ al-shāmil
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    short-title:
      - الجامع الكامل
  editions:
    - shamela: 47
      publisher: دار السلام
      place: الرياض
      year: 1437/2016
      volumes: 12
  review:
    status: model-labelled

- id: tahiyyat-al-masjid
  name:
    ar: تحية المسجد
    en: Tahiyyat al-Masjid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10052
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: dirasat-fi-al-diyanat-al-hindiyya
  name:
    ar: دراسات في الديانات الهندية
    en: Dirasat fi al-Diyanat al-Hindiyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 22567
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: dirasat-fi-al-sunna-al-nabawiyya
  name:
    ar: دراسات في السنة النبوية
    en: Dirasat fi al-Sunna al-Nabawiyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 23071
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: salat-al-tarawih-diya-al-rahman-al-azami
  name:
    ar: صلاة التراويح
    en: Salat al-Tarawih
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12266
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled

- id: salat-al-jamaa-diya-al-rahman-al-azami
  name:
    ar: صلاة الجماعة
    en: Salat al-Jama'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 23074
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: salat-al-musafir-diya-al-rahman-al-azami
  name:
    ar: صلاة المسافر
    en: Salat al-Musafir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12270
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403
  review:
    status: model-labelled
