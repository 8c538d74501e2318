- id: al-ikhtilaf-fi-al-amal-al-islami
  name:
    ar: الاختلاف في العمل الإسلامي الأسباب والآثار
    en: al-Ikhtilaf fi al-Amal al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1865
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-hikma-nasir-al-umar
  name:
    ar: الحكمة
    en: al-Hikma
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1874
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled

- id: al-wasatiyya-fi-daw-al-quran-al-karim
  name:
    ar: الوسطية في ضوء القرآن الكريم
    en: al-Wasatiyya fi Daw al-Qur'an al-Karim
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 1939
      publisher: موقع وزارة الأوقاف السعودية
  review:
    status: model-labelled
