- id: ahkam-al-talaq
  name:
    ar: "أحكام الطلاق: الطلاق السني والطلاق البدعي"
    en: Ahkam al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30128
  review:
    status: model-labelled

- id: isbal-al-kalam-ala-hadith-ibn-abbas-fi-al-qiyam
  name:
    ar: إسبال الكلام على حديث ابن عباس في القيام
    en: Isbal al-Kalam ala Hadith Ibn Abbas fi al-Qiyam
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1333
      publisher: دار اللؤلؤة
      place: المنصورة
      year: 1442/2021
  review:
    status: model-labelled

- id: shurut-al-talaq
  name:
    ar: شروط الطلاق
    en: Shurut al-Talaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 30001
  review:
    status: model-labelled
