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
      year: 1427/2006
  ids:
    openiti: 0439IbnMuhammadKhallal.AkhbarThuqala
  sources:
    - work: kashf
      at: 1/26
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kahhala
      at: 3/280
      for:
        - name
        - author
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
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1411/1990
  ids:
    openiti: 0439IbnMuhammadKhallal.Amali
  sources:
    - work: shamela
      at: "9311"
      for:
        - name
        - author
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
      editor: أبو عبد الباري رضا بو شامة الجزائري
      publisher: دار ابن القيم
      year: 2004 CE
  sources:
    - work: shamela
      at: "12546"
      for:
        - name
        - author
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
      place: القاهرة
      year: 1412
  ids:
    openiti: 0439IbnMuhammadKhallal.FadailSuratIkhlas
  sources:
    - work: openiti
      at: 0439IbnMuhammadKhallal.FadailSuratIkhlas
      for:
        - author
    - work: shamela
      at: "13138"
      for:
        - name
        - author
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
      year: 1416/1996
  ids:
    openiti: 0439IbnMuhammadKhallal.FadailShahrRajab
  sources:
    - work: openiti
      at: 0439IbnMuhammadKhallal.FadailShahrRajab
      for:
        - author
    - work: shamela
      at: "12744"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0439IbnMuhammadKhallal.KaramatAwliya
      for:
        - author
    - work: shamela
      at: "21650"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "30446"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-muabbirin
  name:
    ar: طبقات المعبرين
    en: Tabaqat al-Mu'abbirin
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
    - work: kashf
      at: 2/1106
      for:
        - name
        - author
  review:
    status: model-labelled
