- id: mabahith-fi-ulum-al-quran-al-qattan
  name:
    ar: مباحث في علوم القرآن
    en: Mabahith fi Ulum al-Qur'an
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 11368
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
  review:
    status: model-labelled
