- id: tawjih-al-nazar
  name:
    ar: توجيه النظر إلى أصول الأثر
    en: Tawjih al-Nazar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - توجيه النظر
  editions:
    - shamela: 5981
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1416/1995
      volumes: 2
  ids:
    openiti: 1338TahirJazairiDimashqi.TawjihNazar
  review:
    status: model-labelled

- id: al-jawahir-al-kalamiyya
  name:
    ar: الجواهر الكلامية في إيضاح العقيدة الإسلامية
    en: al-Jawahir al-Kalamiyya
    translit: al-Jawāhir al-kalāmīyah fī īḍāḥ al-ʻaqīdah al-Islāmīyah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الجواهر الكلامية
  sources:
    - work: idah
      at: 1/379
      for:
        - author
    - work: hadiyya
      at: 1/432
      for:
        - author
  review:
    status: model-labelled
