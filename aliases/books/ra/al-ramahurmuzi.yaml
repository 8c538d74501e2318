- id: al-muhaddith-al-fasil
  name:
    ar: المحدث الفاصل بين الراوي والواعي
    en: al-Muhaddith al-Fasil
    translit: al-Muḥaddith al-fāṣil bayna al-rāwī wa-al-wāʻī
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - المحدث الفاصل
  editions:
    - shamela: 13059
      editor: محمد عجاج الخطيب
      publisher: دار الفكر
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 52
      editor: أبو زيد
  ids:
    openiti: 0360Ramhurmuzi.MuhaddithFasil
  review:
    status: model-labelled

- id: amthal-al-hadith-al-ramahurmuzi
  name:
    ar: أمثال الحديث
    en: Amthal al-Hadith
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13083
      editor: أحمد عبد الفتاح تمام
      publisher: مؤسسة الكتب الثقافية
  ids:
    openiti: 0360Ramhurmuzi.AmthalHadith
  review:
    status: model-labelled
