- id: al-sahih-al-masbur-min-al-tafsir-bi-al-mathur
  name:
    ar: الصحيح المسبور من التفسير بالمأثور
    en: al-Sahih al-Masbur min al-Tafsir bi-l-Ma'thur
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - الصحيح المسبور
  editions:
    - shamela: 22912
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1420/1999
      volumes: 4
  review:
    status: model-labelled

- id: samahat-al-islam-fi-al-taamul-maa-ghayr-al-muslimin
  name:
    ar: سماحة الإسلام في التعامل مع غير المسلمين
    en: Samahat al-Islam fi al-Ta'amul ma'a Ghayr al-Muslimin
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1196
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
