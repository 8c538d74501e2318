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
  ids:
    openiti: 0842IbnNasirDinDimashqi.TawdihMushtabih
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
  ids:
    openiti: 0842IbnNasirDinDimashqi.RaddWafir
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
      publisher: دار ابن حزم
  ids:
    openiti: 0842IbnNasirDinDimashqi.AhadithSitta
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
      publisher: دار ابن حزم
  ids:
    openiti: 0842IbnNasirDinDimashqi.ImlaAnfus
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
      publisher: دار ابن حزم
  ids:
    openiti: 0842IbnNasirDinDimashqi.TanwirFikra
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
  relations:
    study-of:
      - al-shifa-qadi-iyad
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
  ids:
    openiti: 0842IbnNasirDinDimashqi.SalwatKaib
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
      publisher: دار ابن حزم
  ids:
    openiti: 0842IbnNasirDinDimashqi.CarfCanbar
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
      publisher: دار ابن حزم
  ids:
    openiti: 0842IbnNasirDinDimashqi.MajlisFiHadithJabir
  review:
    status: model-labelled
