- id: ittijahat-al-tafsir-fi-al-qarn-al-rabi-ashar
  name:
    ar: اتجاهات التفسير في القرن الرابع عشر
    en: Ittijahat al-Tafsir fi al-Qarn al-Rabi Ashar
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 8679
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1418/1997
      volumes: 3
  review:
    status: model-labelled

- id: al-badahiyyat-fi-al-quran-al-karim
  name:
    ar: البدهيات في القرآن الكريم
    en: al-Badahiyyat fi al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 8792
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1986-1987 CE
  review:
    status: model-labelled

- id: jam-al-quran-al-karim-fi-ahd-al-khulafa-al-rashidin-fahd-al-rumi
  name:
    ar: جمع القرآن الكريم في عهد الخلفاء الراشدين
    en: Jam al-Qur'an al-Karim fi Ahd al-Khulafa al-Rashidin
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 11134
  review:
    status: model-labelled

- id: dirasat-fi-ulum-al-quran-fahd-al-rumi
  name:
    ar: دراسات في علوم القرآن
    en: Dirasat fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 12011
      year: 1424/2003
  review:
    status: model-labelled
