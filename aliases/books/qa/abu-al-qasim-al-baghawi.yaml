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
      publisher: مكتبة دار البيان
      place: الكويت
      year: 1421/2000
      volumes: 5
  ids:
    openiti: 0317AbuQasimBaghawi.MucjamSahaba
  sources:
    - work: kahhala
      at: 6/126
      for:
        - name
        - author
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
      place: الأحساء
      year: 1407
  sources:
    - work: shamela
      at: "13101"
      for:
        - author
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
      editor: أبو عبد الله محمود بن محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1407
  ids:
    openiti: 0317AbuQasimBaghawi.JuzFiMasailIbnHanbal
  sources:
    - work: openiti
      at: 0317AbuQasimBaghawi.JuzFiMasailIbnHanbal
      for:
        - author
    - work: shamela
      at: "12853"
      for:
        - name
        - author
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
      place: عمّان
      year: 1424/2003
  ids:
    openiti: 0317AbuQasimBaghawi.HadithMuscab
  sources:
    - work: openiti
      at: 0317AbuQasimBaghawi.HadithMuscab
      for:
        - author
    - work: shamela
      at: "5733"
      for:
        - author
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
  sources:
    - work: kahhala
      at: 6/126
      for:
        - author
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
      editor: حسن أمين بن المندوه
      publisher: دار الضياء
      place: الرياض
      year: 1409
  ids:
    openiti: 0317AbuQasimBaghawi.MusnadUsama
  sources:
    - work: openiti
      at: 0317AbuQasimBaghawi.MusnadUsama
      for:
        - author
    - work: shamela
      at: "13158"
      for:
        - author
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
      place: بيروت
      year: 1423/2002
  ids:
    openiti: 0317AbuQasimBaghawi.MusnadCuthman
  sources:
    - work: openiti
      at: 0317AbuQasimBaghawi.MusnadCuthman
      for:
        - author
    - work: shamela
      at: "9922"
      for:
        - name
        - author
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
      year: 2006 CE
  sources:
    - work: shamela
      at: "26341"
      for:
        - author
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
      place: بومباي
      year: 1409/1988
  ids:
    openiti: 0317AbuQasimBaghawi.TarikhWafatShuyukh
  sources:
    - work: openiti
      at: 0317AbuQasimBaghawi.TarikhWafatShuyukh
      for:
        - author
    - work: shamela
      at: "27106"
      for:
        - author
  review:
    status: model-labelled
