- id: mabahith-fi-ulum-al-quran-al-qattan
  name:
    ar: مباحث في علوم القرآن
    en: Mabahith fi Ulum al-Qur'an
    translit: Mabāḥith fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  translations:
    - language: id
      title: Studi Ilmu-ilmu Qur'an
    - language: id
      title: Pengantar Studi Ilmu Al-Qur'an
  editions:
    - shamela: 11368
      publisher: مكتبة المعارف
      year: 1421/2000
  review:
    status: model-labelled

- id: tarikh-al-tashri-al-qattan
  name:
    ar: تاريخ التشريع الإسلامي
    en: Tarikh al-Tashri al-Islami
  genres:
    - general-fiqh
    - history
  prominence: 2
  editions:
    - shamela: 9995
      publisher: مكتبة وهبة
      year: 1422/2001
  review:
    status: model-labelled

- id: itimad-dawat-al-shaykh-muhammad-ibn-abd-al-wahhab-manna-al-qattan
  name:
    ar: اعتماد دعوة الشيخ محمد بن عبد الوهاب على الكتاب والسنة
    en: I'timad Da'wat al-Shaykh Muhammad ibn Abd al-Wahhab
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7511
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      place: الرياض
      year: 1411/1991
  review:
    status: model-labelled

- id: nuzul-al-quran-ala-sabat-ahruf
  name:
    ar: نزول القرآن على سبعة أحرف
    en: Nuzul al-Qur'an ala Sab'at Ahruf
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8644
      publisher: مكتبة وهبة
      place: القاهرة
      year: 1411/1991
  review:
    status: model-labelled
