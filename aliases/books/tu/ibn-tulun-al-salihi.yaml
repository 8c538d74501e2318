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
      place: بيروت
      year: 1418/1998
      volumes: 1
  ids:
    openiti: 0953IbnTulun.MufakahaKhillan
  sources:
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
    - work: openiti
      at: 0953IbnTulun.MufakahaKhillan
      for:
        - author
    - work: shamela
      at: "26578"
      for:
        - name
        - author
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
      place: بيروت
      year: 1407/1987
  sources:
    - work: kahhala
      at: 11/51
      for:
        - name
        - author
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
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
      editor: مهنا حمد المهنا
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0953IbnTulun.InbaUmara
  sources:
    - work: hadiyya
      at: 2/240
      for:
        - author
    - work: zirikli
      at: ابن طولون
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "5640"
      for:
        - name
        - author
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
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1413/1993
  ids:
    openiti: 0953IbnTulun.TashyidIkhtiyar
  sources:
    - work: openiti
      at: 0953IbnTulun.TashyidIkhtiyar
      for:
        - author
    - work: shamela
      at: "16897"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "26435"
      for:
        - author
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
  sources:
    - work: openiti
      at: 0953IbnTulun.FassKhawatim
      for:
        - author
    - work: shamela
      at: "656"
      for:
        - name
        - author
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
      place: بيروت
      year: 1416/1995
  ids:
    openiti: 0953IbnTulun.ArbacunaFiFadlRahma
  sources:
    - work: openiti
      at: 0953IbnTulun.ArbacunaFiFadlRahma
      for:
        - author
    - work: shamela
      at: "9826"
      for:
        - name
        - author
  review:
    status: model-labelled
