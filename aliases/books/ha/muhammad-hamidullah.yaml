- id: majmuat-al-wathaiq-al-siyasiyya
  name:
    ar: مجموعة الوثائق السياسية للعهد النبوي والخلافة الراشدة
    en: Majmu'at al-Watha'iq al-Siyasiyya
    translit: Majmūʻat al-wathāʼiq al-siyāsīyah lil-ʻahd al-Nabawī wa-al-khilāfah al-rāshidah
  genres:
    - sira
  prominence: 3
  aliases:
    short-title:
      - مجموعة الوثائق السياسية
      - الوثائق السياسية
  translations:
    - language: ur
      title: سیاسی وثیقہ جات
  editions:
    - shamela: 23667
      publisher: دار النفائس
      place: بيروت
      year: 1407
  review:
    status: model-labelled
