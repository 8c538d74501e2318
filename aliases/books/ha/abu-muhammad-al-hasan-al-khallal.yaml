- id: akhbar-al-thuqala
  name:
    ar: أخبار الثقلاء
    en: Akhbar al-Thuqala
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26758
      editor: نظام محمد صالح يعقوبي
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0439IbnMuhammadKhallal.AkhbarThuqala
  review:
    status: model-labelled

- id: al-majalis-al-ashara-al-amali
  name:
    ar: المجالس العشرة الأمالي
    en: al-Majalis al-Ashara al-Amali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9311
  ids:
    openiti: 0439IbnMuhammadKhallal.Amali
  review:
    status: model-labelled

- id: dhikr-man-lam-yakun-indahu-illa-hadith-wahid
  name:
    ar: ذكر من لم يكن عنده إلا حديث واحد
    en: Dhikr Man Lam Yakun indahu illa Hadith Wahid
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12546
      publisher: دار ابن القيم
  review:
    status: model-labelled

- id: fadail-surat-al-ikhlas
  name:
    ar: فضائل سورة الإخلاص
    en: Fada'il Surat al-Ikhlas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13138
      editor: محمد بن رزق بن طرهوني
      publisher: مكتبة لينة
  ids:
    openiti: 0439IbnMuhammadKhallal.FadailSuratIkhlas
  review:
    status: model-labelled

- id: fadail-shahr-rajab
  name:
    ar: فضائل شهر رجب
    en: Fada'il Shahr Rajab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12744
      publisher: دار ابن حزم
  ids:
    openiti: 0439IbnMuhammadKhallal.FadailShahrRajab
  review:
    status: model-labelled

- id: karamat-al-awliya-abu-muhammad-al-hasan-al-khallal
  name:
    ar: كرامات الأولياء
    en: Karamat al-Awliya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21650
  ids:
    openiti: 0439IbnMuhammadKhallal.KaramatAwliya
  review:
    status: model-labelled

- id: majlisan-min-amali-al-khallal
  name:
    ar: مجلسان من أمالي الخلال
    en: Majlisan min Amali al-Khallal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30446
  review:
    status: model-labelled
