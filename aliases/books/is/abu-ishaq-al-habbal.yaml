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
  review:
    status: model-labelled
