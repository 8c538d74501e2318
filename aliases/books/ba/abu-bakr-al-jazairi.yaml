- id: minhaj-al-muslim
  name:
    ar: منهاج المسلم
    en: Minhaj al-Muslim
    translit: Minhāj al-Muslim
  genres:
    - general-fiqh
  prominence: 4
  aliases:
    english-title:
      - The Way of the Muslim
    english-gloss:
      - The Path of the Muslim
  translations:
    - language: fr
      title: La Voie du musulman
    - language: id
      title: Ensiklopedi Muslim
  review:
    status: model-labelled

- id: aysar-al-tafasir-al-jazairi
  name:
    ar: أيسر التفاسير لكلام العلي الكبير
    en: Aysar al-Tafasir
    translit: Aysar al-tafāsīr li-kalām al-ʻAlī al-Kabīr
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - أيسر التفاسير
  translations:
    - language: id
      title: Tafsir Al-Aisar
  editions:
    - shamela: 10088
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1424/2003
      volumes: 5
  review:
    status: model-labelled

- id: iqtarabat-al-saa-fa-tubu
  name:
    ar: اقتربت الساعة فتوبوا أيها المذنبون
    en: Iqtarabat al-Sa'a fa-Tubu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 3255
      publisher: مطابع الرشد
  review:
    status: model-labelled

- id: al-insaf-fima-qila-fi-al-mawlid
  name:
    ar: الإنصاف فيما قيل في المولد من الغلو والإجحاف
    en: al-Insaf fima Qila fi al-Mawlid
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 12913
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      year: 1405
      volumes: 1
  review:
    status: model-labelled

- id: al-madina-al-munawwara-al-nabawiyya
  name:
    ar: المدينة المنورة النبوية فضلها فضل ساكنيها زيارتها
    en: al-Madina al-Munawwara al-Nabawiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8546
      publisher: مطابع الرشيد
  review:
    status: model-labelled

- id: al-najat-al-najat-ya-ibad-allah
  name:
    ar: النجاة النجاة يا عباد الله
    en: al-Najat al-Najat ya Ibad Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8578
  review:
    status: model-labelled

- id: al-nikah-wa-al-talaq-aw-al-zawaj-wa-al-firaq
  name:
    ar: النكاح والطلاق أو الزواج والفراق
    en: al-Nikah wa-l-Talaq aw al-Zawaj wa-l-Firaq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 8624
      publisher: مطابع الرحاب
  review:
    status: model-labelled

- id: haqiqat-al-jihad-fi-sabil-allah
  name:
    ar: حقيقة الجهاد في سبيل الله ومحرمة الخروج على حاكم المسلمين
    en: Haqiqat al-Jihad fi Sabil Allah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11163
      publisher: مطابع الرشد
  review:
    status: model-labelled

- id: ibad-allah-aslimu-taslamu
  name:
    ar: عباد الله أسلموا تسلموا
    en: Ibad Allah Aslimu Taslamu
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11261
      publisher: مطابع الرشد
  review:
    status: model-labelled

- id: izat-wa-ibar-min-ahadith-sayyid-al-bashar
  name:
    ar: عظات وعبر من أحاديث سيد البشر
    en: Izat wa-Ibar min Ahadith Sayyid al-Bashar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 11277
  review:
    status: model-labelled

- id: nidaat-al-rahman-li-ahl-al-iman
  name:
    ar: نداءات الرحمن لأهل الإيمان
    en: Nida'at al-Rahman li-Ahl al-Iman
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 12109
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1421/2001
  review:
    status: model-labelled
