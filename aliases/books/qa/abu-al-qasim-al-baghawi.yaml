- id: mujam-al-sahaba-al-baghawi
  name:
    ar: معجم الصحابة
    en: Mu'jam al-Sahaba
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 23100
      editor: محمد الأمين بن محمد الجكني
  ids:
    openiti: 0317AbuQasimBaghawi.MucjamSahaba
  review:
    status: model-labelled

- id: juz-al-baghawi
  name:
    ar: جزء البغوي
    en: Juz al-Baghawi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - جزء فيه ثلاثة وثلاثون حديثا من حديث أبي القاسم البغوي
  editions:
    - shamela: 13101
      editor: محمد ياسين محمد إدريس
      publisher: مكتبة ابن الجوزي
  review:
    status: model-labelled

- id: juz-fi-masail-an-abi-abd-allah-ahmad-ibn-hanbal
  name:
    ar: جزء في مسائل عن أبي عبد الله أحمد بن حنبل
    en: Juz fi Masa'il an Abi Abd Allah Ahmad ibn Hanbal
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 12853
      publisher: دار العاصمة
  ids:
    openiti: 0317AbuQasimBaghawi.JuzFiMasailIbnHanbal
  review:
    status: model-labelled

- id: hadith-musab-al-zubayri
  name:
    ar: حديث مصعب الزبيري
    en: Hadith Mus'ab al-Zubayri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5733
      editor: صالح عثمان اللحام
      publisher: الدار العثمانية
  ids:
    openiti: 0317AbuQasimBaghawi.HadithMuscab
  review:
    status: model-labelled

- id: hikayat-shuba-ibn-al-hajjaj
  name:
    ar: حكايات شعبة بن الحجاج
    en: Hikayat Shu'ba ibn al-Hajjaj
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29715
  ids:
    openiti: 0317AbuQasimBaghawi.HikayatShucba
  review:
    status: model-labelled

- id: musnad-usama-ibn-zayd
  name:
    ar: مسند أسامة بن زيد
    en: Musnad Usama ibn Zayd
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13158
  ids:
    openiti: 0317AbuQasimBaghawi.MusnadUsama
  review:
    status: model-labelled

- id: musnad-uthman-ibn-affan
  name:
    ar: مسند عثمان بن عفان
    en: Musnad Uthman ibn Affan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9922
      editor: خلاف محمود عبد السميع
      publisher: دار الكتب العلمية
  ids:
    openiti: 0317AbuQasimBaghawi.MusnadCuthman
  review:
    status: model-labelled

- id: nuskhat-talut-ibn-abbad
  name:
    ar: نسخة طالوت بن عباد
    en: Nuskhat Talut ibn Abbad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26341
      editor: حمدي السلفي
  review:
    status: model-labelled

- id: wafat-al-shuyukh-alladhina-adrakahum-al-baghawi
  name:
    ar: وفاة الشيوخ الذين أدركهم البغوي
    en: Wafat al-Shuyukh alladhina Adrakahum al-Baghawi
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - تاريخ وفاة الشيوخ الذين أدركهم البغوي
  editions:
    - shamela: 27106
      editor: محمد عزيز شمس
      publisher: الدار السلفية
  ids:
    openiti: 0317AbuQasimBaghawi.TarikhWafatShuyukh
  review:
    status: model-labelled
