- id: tawdih-al-mushtabih
  name:
    ar: توضيح المشتبه
    en: Tawdih al-Mushtabih
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5812
      editor: محمد نعيم العرقسوسي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1993 CE
      volumes: 10
  ids:
    openiti: 0842IbnNasirDinDimashqi.TawdihMushtabih
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: kahhala
      at: 10/236
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-al-wafir
  name:
    ar: الرد الوافر
    en: al-Radd al-Wafir
  genres:
    - biography
    - creed
  prominence: 2
  editions:
    - shamela: 6660
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1393
  ids:
    openiti: 0842IbnNasirDinDimashqi.RaddWafir
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-sitta-fi-maan-sitta
  name:
    ar: أحاديث ستة في معان ستة
    en: Ahadith Sitta fi Ma'an Sitta
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9353
      editor: أبو عبد الله مشعل بن باني جبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.AhadithSitta
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-arbaun-al-mutabayina
  name:
    ar: الأحاديث الأربعون المتباينة الأسانيد والمتون
    en: al-Ahadith al-Arba'un al-Mutabayina
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30248
  ids:
    openiti: 0842IbnNasirDinDimashqi.AhadithArbacuna
  sources:
    - work: fihrist
      at: work_4511
      for:
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.AhadithArbacuna
      for:
        - author
    - work: shamela
      at: "30248"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imla-al-anfas-fi-tarjamat-asas
  name:
    ar: الإملاء الأنفس في ترجمة عسعس
    en: al-Imla al-Anfas fi Tarjamat As'as
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9652
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.ImlaAnfus
  sources:
    - work: idah
      at: 1/126
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: tanwir-al-fikra
  name:
    ar: تنوير الفكرة بحديث بهز بن حكيم
    en: Tanwir al-Fikra
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9393
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.TanwirFikra
  sources:
    - work: idah
      at: 1/334
      for:
        - author
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: khatm-kitab-al-shifa
  name:
    ar: ختم كتاب الشفا
    en: Khatm Kitab al-Shifa
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27088
      editor: عبد اللطيف بن محمد الجيلاني
      publisher: دار البشائر الإسلامية
      year: 1426/2005
  relations:
    study-of:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 2/193
      for:
        - author
  review:
    status: model-labelled

- id: salwat-al-kaib-bi-wafat-al-habib
  name:
    ar: سلوة الكئيب بوفاة الحبيب
    en: Salwat al-Ka'ib bi-Wafat al-Habib
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6594
      editor: صالح يوسف معتوق وهاشم صالح مناع
      publisher: دار البحوث للدراسات الإسلامية
  ids:
    openiti: 0842IbnNasirDinDimashqi.SalwatKaib
  sources:
    - work: zirikli
      at: ابن ناصر الدين الدمشقي
      for:
        - name
        - author
    - work: openiti
      at: 0842IbnNasirDinDimashqi.SalwatKaib
      for:
        - author
    - work: shamela
      at: "6594"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arf-al-anbar-fi-wasf-al-minbar
  name:
    ar: عرف العنبر في وصف المنبر
    en: Arf al-Anbar fi Wasf al-Minbar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9539
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.CarfCanbar
  sources:
    - work: idah
      at: 2/99
      for:
        - name
        - author
    - work: hadiyya
      at: 2/193
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majlis-fi-hadith-jabir
  name:
    ar: مجلس في حديث جابر
    en: Majlis fi Hadith Jabir
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 9605
      editor: أبو عبد الله مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0842IbnNasirDinDimashqi.MajlisFiHadithJabir
  sources:
    - work: openiti
      at: 0842IbnNasirDinDimashqi.MajlisFiHadithJabir
      for:
        - author
    - work: shamela
      at: "9605"
      for:
        - name
        - author
  review:
    status: model-labelled
