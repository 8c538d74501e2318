- id: hadith-abi-ishaq-al-habbal
  name:
    ar: حديث أبي إسحاق الحبال
    en: Hadith Abi Ishaq al-Habbal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30116
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled

- id: wafayat-al-misriyyin
  name:
    ar: وفيات المصريين
    en: Wafayat al-Misriyyin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5871
      editor: محمود بن محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1408
  sources:
    - work: kahhala
      at: 1/34
      for:
        - author
  review:
    status: model-labelled
