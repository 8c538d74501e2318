- id: al-azama
  name:
    ar: كتاب العظمة
    en: Kitab al-Azama
  genres:
    - creed
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13043
      editor: رضاء الله بن محمد إدريس المباركفوري
      publisher: دار العاصمة
      place: الرياض
      year: 1408
      volumes: 5
  ids:
    openiti: 0369AbuShaykhIsbahani.Cuzma
  sources:
    - work: kashf
      at: 2/1439
      for:
        - name
        - author
    - work: hadiyya
      at: 1/447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-al-nabi
  name:
    ar: أخلاق النبي وآدابه
    en: Akhlaq al-Nabi wa-Adabuhu
  genres:
    - sira
  prominence: 2
  aliases:
    short-title:
      - أخلاق النبي
  editions:
    - shamela: 12980
      editor: صالح بن محمد الونيان
      publisher: دار المسلم
      place: الرياض
      year: 1418/1998
  ids:
    openiti: 0369AbuShaykhIsbahani.AkhlaqNabi
  sources:
    - work: hadiyya
      at: 1/447
      for:
        - author
  review:
    status: model-labelled

- id: tabaqat-al-muhaddithin-bi-isbahan
  name:
    ar: طبقات المحدثين بأصبهان والواردين عليها
    en: Tabaqat al-Muhaddithin bi-Isbahan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - طبقات المحدثين بأصبهان
  editions:
    - shamela: 4182
      editor: عبد الغفور عبد الحق حسين البلوشي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1412/1992
      volumes: 4
  ids:
    openiti: 0369AbuShaykhIsbahani.TabaqatMuhaddithin
  sources:
    - work: kahhala
      at: 6/114
      for:
        - author
  review:
    status: model-labelled

- id: amthal-al-hadith-abu-al-shaykh-al-isbahani
  name:
    ar: أمثال الحديث
    en: Amthal al-Hadith
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - الأمثال في الحديث النبوي
  editions:
    - shamela: 13082
      editor: عبد العلي عبد الحميد حامد
      publisher: الدار السلفية
      place: بومباي
      year: 1408/1987
  ids:
    openiti: 0369AbuShaykhIsbahani.AmthalFiHadith
  sources:
    - work: shamela
      at: "13082"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawbikh-wa-al-tanbih
  name:
    ar: التوبيخ والتنبيه
    en: al-Tawbikh wa-l-Tanbih
  genres:
    - piety
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13010
      editor: مجدي السيد إبراهيم
      publisher: مكتبة الفرقان
      place: القاهرة
  ids:
    openiti: 0369AbuShaykhIsbahani.Tawbikh
  sources:
    - work: kashf
      at: 2/1406
      for:
        - author
  review:
    status: model-labelled

- id: awali-abi-al-shaykh
  name:
    ar: عوالي أبي الشيخ
    en: Awali Abi al-Shaykh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26572
      editor: مسعد السعدني
      publisher: دار الكتب العلمية
      year: 1417/1996
  ids:
    openiti: 0369AbuShaykhIsbahani.Cawali
  review:
    status: model-labelled

- id: fawaid-abi-al-shaykh
  name:
    ar: فوائد أبي الشيخ
    en: Fawa'id Abi al-Shaykh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8268
      editor: علي بن حسن بن علي بن عبد الحميد الحلبي الأثري
      publisher: دار الصميعي
      place: الرياض
      year: 1412/1992
  ids:
    openiti: 0369AbuShaykhIsbahani.Fawaid
  review:
    status: model-labelled

- id: juz-ma-rawahu-abu-al-zubayr-an-ghayr-jabir
  name:
    ar: جزء ما رواه أبو الزبير عن غير جابر
    en: Juz Ma Rawahu Abu al-Zubayr an Ghayr Jabir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - أحاديث أبي الزبير عن غير جابر
  editions:
    - shamela: 13108
      editor: بدر بن عبد الله البدر
  ids:
    openiti: 0369AbuShaykhIsbahani.AhadithAbiZubayr
  sources:
    - work: shamela
      at: "13108"
      for:
        - author
  review:
    status: model-labelled

- id: hikayat-an-abi-al-shaykh
  name:
    ar: حكايات عن أبي الشيخ الأصبهاني
    en: Hikayat an Abi al-Shaykh
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29724
  ids:
    openiti: 0369AbuShaykhIsbahani.Hikayat
  sources:
    - work: shamela
      at: "29724"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-aqran
  name:
    ar: ذكر الأقران
    en: Dhikr al-Aqran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26577
      editor: مسعد السعدني
      publisher: دار الكتب العلمية
      year: 1417/1996
  ids:
    openiti: 0369AbuShaykhIsbahani.DhikrAqran
  sources:
    - work: openiti
      at: 0369AbuShaykhIsbahani.DhikrAqran
      for:
        - author
    - work: shamela
      at: "26577"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-thawab-li-al-isbahani
  name:
    ar: كتاب الثواب للأصبهاني
    en: Kitab al-Thawab li-l-Isbahani
    translit: Kitāb al-Thawāb lil-Iṣbahānī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1407
      for:
        - name
        - author
    - work: hadiyya
      at: 1/447
      for:
        - name
        - author
    - work: kahhala
      at: 6/114
      for:
        - name
        - author
  review:
    status: model-labelled
