- id: mufakahat-al-khillan
  name:
    ar: مفاكهة الخلان في حوادث الزمان
    en: Mufakahat al-Khillan
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - مفاكهة الخلان
  editions:
    - shamela: 26578
      publisher: دار الكتب العلمية
  ids:
    openiti: 0953IbnTulun.MufakahaKhillan
  review:
    status: model-labelled

- id: ilam-al-sailin
  name:
    ar: إعلام السائلين عن كتب سيد المرسلين
    en: I'lam al-Sa'ilin
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9701
      editor: محمود الأرناؤوط
      publisher: مؤسسة الرسالة
  review:
    status: model-labelled

- id: inba-al-umara-bi-anba-al-wuzara
  name:
    ar: إنباء الأمراء بأنباء الوزراء
    en: Inba al-Umara bi-Anba al-Wuzara
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 120145
  ids:
    openiti: 0953IbnTulun.InbaUmara
  review:
    status: model-labelled

- id: al-ahadith-al-mia
  name:
    ar: الأحاديث المائة المشتملة على مائة نسبة إلى الصنائع
    en: al-Ahadith al-Mi'a
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5640
      editor: مسعد عبد الحميد السعدني
      publisher: دار الطلائع
  review:
    status: model-labelled

- id: tashyid-al-ikhtiyar
  name:
    ar: تشييد الاختيار لتحريم الطبل والمزمار
    en: Tashyid al-Ikhtiyar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 16897
  ids:
    openiti: 0953IbnTulun.TashyidIkhtiyar
  review:
    status: model-labelled

- id: tafsir-inna-ibrahim-kana-umma
  name:
    ar: تفسير إن إبراهيم كان أمة
    en: Tafsir Inna Ibrahim Kana Umma
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 26435
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
  review:
    status: model-labelled

- id: fass-al-khawatim
  name:
    ar: فص الخواتم فيما قيل في الولائم
    en: Fass al-Khawatim
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 656
  ids:
    openiti: 0953IbnTulun.FassKhawatim
  review:
    status: model-labelled

- id: al-arbain-fi-fadl-al-rahma-wa-al-rahimin
  name:
    ar: الأربعين في فضل الرحمة والراحمين
    en: al-Arba'in fi Fadl al-Rahma wa-l-Rahimin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9826
      editor: محمد خير رمضان يوسف
      publisher: دار ابن حزم
  ids:
    openiti: 0953IbnTulun.ArbacunaFiFadlRahma
  review:
    status: model-labelled
