- id: al-sharia-al-ajurri
  name:
    ar: الشريعة
    en: al-Shari'a
    translit: al-Sharīʻah
  genres:
    - creed
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13035
      publisher: دار الوطن
  ids:
    openiti: 0360AbuBakrAjurri.Sharica
  review:
    status: model-labelled

- id: akhlaq-al-ulama
  name:
    ar: أخلاق العلماء
    en: Akhlaq al-Ulama
    translit: Akhlāq al-ʻulamāʼ
  genres:
    - piety
  prominence: 3
  primary_hadith: true
  aliases:
    english-gloss:
      - The Character of the Scholars
      - The Manners of the Scholars
  editions:
    - shamela: 1311
  ids:
    openiti: 0360AbuBakrAjurri.AkhlaqCulama
  review:
    status: model-labelled

- id: akhlaq-hamalat-al-quran
  name:
    ar: أخلاق حملة القرآن
    en: Akhlaq Hamalat al-Quran
    translit: Akhlāq ḥamalat al-Qurʼān
  genres:
    - piety
    - quranic-sciences
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - أخلاق أهل القرآن
  editions:
    - shamela: 10531
      publisher: دار الكتب العلمية
  ids:
    openiti: 0360AbuBakrAjurri.AkhlaqAhlQuran
  review:
    status: model-labelled

- id: al-arbaun-al-ajurri
  name:
    ar: الأربعون حديثا للآجري
    en: al-Arba'un Hadithan li-l-Ajurri
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8204
      editor: بدر بن عبد الله البدر
      publisher: أضواء السلف
  ids:
    openiti: 0360AbuBakrAjurri.ArbacunaHadithan
  review:
    status: model-labelled

- id: akhbar-abi-hafs-umar-ibn-abd-al-aziz
  name:
    ar: أخبار أبي حفص عمر بن عبد العزيز
    en: Akhbar Abi Hafs Umar ibn Abd al-Aziz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6650
      editor: عبد الله عبد الرحيم عسيلان
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0360AbuBakrAjurri.AkhbarAbiHafs
  review:
    status: model-labelled

- id: adab-al-nufus-al-ajurri
  name:
    ar: أدب النفوس
    en: Adab al-Nufus
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8245
      publisher: دار الخراز
  ids:
    openiti: 0360AbuBakrAjurri.AdabNufus
  review:
    status: model-labelled

- id: al-ghuraba-al-ajurri
  name:
    ar: الغرباء
    en: al-Ghuraba
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13045
      editor: بدر البدر
      publisher: دار الخلفاء للكتاب الإسلامي
  ids:
    openiti: 0360AbuBakrAjurri.Ghuraba
  review:
    status: model-labelled

- id: tahrim-al-nard-wa-al-shatranj-wa-al-malahi
  name:
    ar: تحريم النرد والشطرنج والملاهي
    en: Tahrim al-Nard wa-l-Shatranj wa-l-Malahi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8222
      editor: محمد سعيد عمر إدريس
  ids:
    openiti: 0360AbuBakrAjurri.TahrimNard
  review:
    status: model-labelled

- id: dhamm-al-liwat
  name:
    ar: ذم اللواط
    en: Dhamm al-Liwat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9512
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
  ids:
    openiti: 0360AbuBakrAjurri.DhammLiwat
  review:
    status: model-labelled

- id: fadl-qiyam-al-layl-wa-al-tahajjud
  name:
    ar: فضل قيام الليل والتهجد
    en: Fadl Qiyam al-Layl wa-l-Tahajjud
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12746
      editor: عبد اللطيف بن محمد الجيلاني الآسفي
      publisher: دار الخضيري
  review:
    status: model-labelled

- id: masalat-al-taifin
  name:
    ar: مسألة الطائفين
    en: Mas'alat al-Ta'ifin
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6233
      editor: عمرو علي عمر
      publisher: دار الكتبي
  ids:
    openiti: 0360AbuBakrAjurri.MasalatTaifin
  review:
    status: model-labelled
