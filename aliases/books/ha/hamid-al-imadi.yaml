- id: mughni-al-mustafti
  name:
    ar: مغني المستفتي عن سؤال المفتي
    en: Mughni al-Mustafti an Su'al al-Mufti
    translit: Mughnī al-mustaftī ʻan suʼāl al-muftī
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 2
  aliases:
    popular-name:
      - الفتاوى الحامدية
  sources:
    - work: kahhala
      at: 4/83
      for:
        - name
        - author
    - work: tdv
      at: imadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jamal-al-sura-wa-l-lihya-fi-tarjamat-sayyidi-dihya
  name:
    ar: جمال الصورة واللحية في ترجمة سيدي دحية
    en: Jamal al-Sura wa-l-Lihya fi Tarjamat Sayyidi Dihya
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/365
      for:
        - name
        - author
    - work: tdv
      at: imadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittihad-al-qamarayn-fi-sharh-baytay-al-raqmatayn
  name:
    ar: اتحاد القمرين في شرح بيتي الرقمتين
    en: Ittihad al-Qamarayn fi Sharh Baytay al-Raqmatayn
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - author
      says:
        name: اتحاد القمرين في بيتي الرقمتين
    - work: idah
      at: 1/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ithaf-fi-sharh-khutbat-al-kashshaf
  name:
    ar: الإتحاف في شرح خطبة الكشاف
    en: al-Ithaf fi Sharh Khutbat al-Kashshaf
  genres:
    - tafsir
  prominence: 1
  relations:
    commentary-on:
      - al-kashshaf
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhtilaf-ara-al-muhaqqiqin
  name:
    ar: اختلاف آراء المحققين في رجوع الناظر على المستحقين
    en: Ikhtilaf Ara al-Muhaqqiqin fi Ruju al-Nazir ala al-Mustahiqqin
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-asma-fi-ifadat-law-li-l-imtina
  name:
    ar: تشنيف الأسماع في إفادة لو للامتناع
    en: Tashnif al-Asma fi Ifadat Law li-l-Imtina
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafsil-fi-al-farq-bayna-al-tafsir-wa-l-tawil
  name:
    ar: التفصيل في الفرق بين التفسير والتأويل
    en: al-Tafsil fi al-Farq bayna al-Tafsir wa-l-Ta'wil
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 1/311
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqaqu-al-shann-fi-nikah-al-jinn
  name:
    ar: تقعقع الشن في نكاح الجن
    en: Taqa'qu al-Shann fi Nikah al-Jinn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - author
    - work: idah
      at: 1/315
      for:
        - author
  review:
    status: model-labelled

- id: al-durr-al-mustatab
  name:
    ar: الدر المستطاب في موافقات عمر بن الخطاب
    en: al-Durr al-Mustatab fi Muwafaqat Umar ibn al-Khattab
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - author
      says:
        name: الدر المستطاب في موافقة عمر بن الخطاب
    - work: idah
      at: 1/447
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-silat-al-fakhira-fi-al-ahadith-al-mutawatira
  name:
    ar: الصلات الفاخرة في الأحاديث المتواترة
    en: al-Silat al-Fakhira fi al-Ahadith al-Mutawatira
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - author
    - work: idah
      at: 2/69
      for:
        - author
  review:
    status: model-labelled

- id: salah-al-alam-bi-ifta-al-alim
  name:
    ar: صلاح العالم بإفتاء العالم
    en: Salah al-Alam bi-Ifta al-Alim
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - author
  review:
    status: model-labelled

- id: daw-al-sabah-fi-tarjamat-abi-ubayda-ibn-al-jarrah
  name:
    ar: ضوء الصباح في ترجمة أبي عبيدة بن الجراح
    en: Daw al-Sabah fi Tarjamat Abi Ubayda ibn al-Jarrah
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 2/74
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-tarjamat-sahib-al-hidaya-burhan-al-din
  name:
    ar: العقد الثمين في ترجمة صاحب الهداية برهان الدين
    en: al-Iqd al-Thamin fi Tarjamat Sahib al-Hidaya Burhan al-Din
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-ayn-al-hazz-al-awfar
  name:
    ar: قرة عين الحظ الأوفر في ترجمة الشيخ محيي الدين الأكبر
    en: Qurrat Ayn al-Hazz al-Awfar fi Tarjamat al-Shaykh Muhyi al-Din al-Akbar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/261
      for:
        - name
        - author
    - work: idah
      at: 2/223
      for:
        - name
        - author
  review:
    status: model-labelled
