- id: al-israiliyyat-wa-al-mawduat
  name:
    ar: الإسرائيليات والموضوعات في كتب التفسير
    en: al-Isra'iliyyat wa-l-Mawdu'at fi Kutub al-Tafsir
    translit: al-Isrāʼīlīyāt wa-al-mawḍūʻāt fī kutub al-tafsīr
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 8671
      publisher: مكتبة السنة
  review:
    status: model-labelled

- id: difa-an-al-sunna
  name:
    ar: دفاع عن السنة ورد شبه المستشرقين
    en: Difa an al-Sunna
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - دفاع عن السنة
  editions:
    - shamela: 37972
      publisher: مكتبة السنة
      year: 1989 CE
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 37593
      publisher: مجمع البحوث الإسلامية
      place: القاهرة
      year: 1406/1985
  review:
    status: model-labelled

- id: al-sira-al-nabawiyya-fi-daw-al-quran-wa-al-sunna
  name:
    ar: السيرة النبوية في ضوء القرآن والسنة
    en: al-Sira al-Nabawiyya fi Daw al-Qur'an wa-l-Sunna
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9896
      publisher: دار القلم
      place: دمشق
      year: 1412/1992
      volumes: 2
  review:
    status: model-labelled

- id: al-madkhal-li-dirasat-al-quran-al-karim
  name:
    ar: المدخل لدراسة القرآن الكريم
    en: al-Madkhal li-Dirasat al-Qur'an al-Karim
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 29719
      publisher: مكتبة السنة
      place: القاهرة
      year: 1423/2003
  review:
    status: model-labelled

- id: al-wasit-fi-ulum-wa-mustalah-al-hadith
  name:
    ar: الوسيط في علوم ومصطلح الحديث
    en: al-Wasit fi Ulum wa-Mustalah al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 9987
      publisher: دار الفكر العربي
  review:
    status: model-labelled
