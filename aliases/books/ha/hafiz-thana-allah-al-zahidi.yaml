- id: al-fusul-fi-mustalah-hadith-al-rasul
  name:
    ar: الفصول في مصطلح حديث الرسول
    en: al-Fusul fi Mustalah Hadith al-Rasul
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 21540
  review:
    status: model-labelled

- id: talkhis-al-usul
  name:
    ar: تلخيص الأصول
    en: Talkhis al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 21538
      publisher: مركز المخطوطات والتراث والوثائق
      place: الكويت
      volumes: 1
  review:
    status: model-labelled
