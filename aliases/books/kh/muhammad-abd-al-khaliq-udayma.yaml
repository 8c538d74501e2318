- id: al-mughni-fi-tasrif-al-afal
  name:
    ar: المغني في تصريف الأفعال
    en: al-Mughni fi Tasrif al-Af'al
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 8653
      publisher: دار الحديث
      place: القاهرة
      year: 1420/1999
  review:
    status: model-labelled

- id: dirasat-li-uslub-al-quran-al-karim
  name:
    ar: دراسات لأسلوب القرآن الكريم
    en: Dirasat li-Uslub al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 17037
      publisher: دار الحديث
      place: القاهرة
      volumes: 11
  review:
    status: model-labelled
