- id: al-isnad-inda-ulama-al-qiraat
  name:
    ar: الإسناد عند علماء القراءات
    en: al-Isnad inda Ulama al-Qira'at
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 8754
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled

- id: al-wajiz-fi-hukm-tajwid-al-kitab-al-aziz
  name:
    ar: الوجيز في حكم تجويد الكتاب العزيز
    en: al-Wajiz fi Hukm Tajwid al-Kitab al-Aziz
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 21557
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1422/2002
  review:
    status: model-labelled
