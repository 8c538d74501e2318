- id: al-intisar-li-al-sahb
  name:
    ar: الانتصار للصحب والآل من افتراءات السماوي الضال
    en: al-Intisar li-l-Sahb wa-l-Al
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 21551
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1423/2003
  review:
    status: model-labelled

- id: al-radd-al-sadid-ala-matain-hasan-al-maliki
  name:
    ar: الرد السديد على مطاعن حسن المالكي على أئمة الدعوة ومقررات التوحيد
    en: al-Radd al-Sadid ala Mata'in Hasan al-Maliki
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 1258
      publisher: دار الإمام أحمد
      place: القاهرة
      year: 1429/2008
  review:
    status: model-labelled

- id: al-mutabar-fi-aqidat-ahl-al-sunna
  name:
    ar: المعتبر في عقيدة أهل السنة ومخالفيهم في القدر
    en: al-Mu'tabar fi Aqidat Ahl al-Sunna
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1257
      publisher: دار الإمام مسلم
      place: المدينة المنورة
      year: 1440
  review:
    status: model-labelled

- id: tajrid-al-ittiba
  name:
    ar: تجريد الاتباع في بيان أسباب تفاضل الأعمال
    en: Tajrid al-Ittiba
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1259
      publisher: دار الإمام أحمد
      place: القاهرة
      year: 1428/2007
  review:
    status: model-labelled

- id: tazkiyat-al-nafs-mafhumuha-wa-maratibuha
  name:
    ar: تزكية النفس مفهومها ومراتبها وأسبابها
    en: Tazkiyat al-Nafs Mafhumuha wa-Maratibuha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30129
  review:
    status: model-labelled

- id: mahd-al-isaba
  name:
    ar: محض الإصابة في تحرير عقيدة أهل السنة ومخالفيهم في الصحابة
    en: Mahd al-Isaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1253
      publisher: دار الإمام مسلم
      place: المدينة المنورة
      year: 1440
  review:
    status: model-labelled
