- id: al-majmu-al-thamin-fi-hukm-dua-ghayr-rabb-al-alamin
  name:
    ar: المجموع الثمين في حكم دعاء غير رب العالمين
    en: al-Majmu al-Thamin fi Hukm Du'a Ghayr Rabb al-Alamin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 233
  review:
    status: model-labelled

- id: al-mana-fi-sifat-allah-taala-malum
  name:
    ar: المعنى في صفات الله تعالى معلوم والكيف مجهول
    en: al-Ma'na fi Sifat Allah Ta'ala Ma'lum
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 227
  review:
    status: model-labelled

- id: fath-al-karim-al-latif-fi-sharh-bakurat-al-tarif
  name:
    ar: فتح الكريم اللطيف في شرح باكورة التعريف بالمهم من التصريف
    en: Fath al-Karim al-Latif fi Sharh Bakurat al-Ta'rif
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 238
  review:
    status: model-labelled

- id: madhhab-jumhur-al-ashaira-fi-al-quran
  name:
    ar: مذهب جمهور الأشاعرة في القرآن
    en: Madhhab Jumhur al-Asha'ira fi al-Qur'an
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 246
  review:
    status: model-labelled
