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
      editor: عبد الله بن عمر بن سليمان الدميجي
      publisher: دار الوطن
      place: الرياض
      year: 1420/1999
      volumes: 5
  ids:
    openiti: 0360AbuBakrAjurri.Sharica
  sources:
    - work: kashf
      at: 2/1430
      for:
        - name
        - author
    - work: hadiyya
      at: 2/47
      for:
        - name
        - author
    - work: kahhala
      at: 9/243
      for:
        - name
        - author
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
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
      editor: إسماعيل بن محمد الأنصاري
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
  ids:
    openiti: 0360AbuBakrAjurri.AkhlaqCulama
  sources:
    - work: kashf
      at: 1/37
      for:
        - name
        - author
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-hamalat-al-quran
  name:
    ar: أخلاق حملة القرآن
    en: Akhlaq Hamalat al-Qur'an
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
      place: بيروت
      year: 1424/2003
      volumes: 1
  ids:
    openiti: 0360AbuBakrAjurri.AkhlaqAhlQuran
  sources:
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
    - work: openiti
      at: 0360AbuBakrAjurri.AkhlaqAhlQuran
      for:
        - author
    - work: shamela
      at: "10531"
      for:
        - author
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
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/2000
  ids:
    openiti: 0360AbuBakrAjurri.ArbacunaHadithan
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - author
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
      place: بيروت
      year: 1400/1980
  ids:
    openiti: 0360AbuBakrAjurri.AkhbarAbiHafs
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - author
    - work: kahhala
      at: 9/243
      for:
        - author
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
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الخراز
      year: 1422/2001
  ids:
    openiti: 0360AbuBakrAjurri.AdabNufus
  sources:
    - work: openiti
      at: 0360AbuBakrAjurri.AdabNufus
      for:
        - author
    - work: shamela
      at: "8245"
      for:
        - author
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
      place: الكويت
      year: 1403
  ids:
    openiti: 0360AbuBakrAjurri.Ghuraba
  sources:
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
    - work: openiti
      at: 0360AbuBakrAjurri.Ghuraba
      for:
        - author
    - work: shamela
      at: "13045"
      for:
        - name
        - author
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
      year: 1402/1982
  ids:
    openiti: 0360AbuBakrAjurri.TahrimNard
  sources:
    - work: idah
      at: 1/235
      for:
        - name
        - author
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: kahhala
      at: 9/243
      for:
        - name
        - author
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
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
      place: القاهرة
  ids:
    openiti: 0360AbuBakrAjurri.DhammLiwat
  sources:
    - work: openiti
      at: 0360AbuBakrAjurri.DhammLiwat
      for:
        - author
    - work: shamela
      at: "9512"
      for:
        - name
        - author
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
      place: المدينة المنورة
      year: 1417/1997
  sources:
    - work: shamela
      at: "12746"
      for:
        - name
        - author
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
      year: 1412
  ids:
    openiti: 0360AbuBakrAjurri.MasalatTaifin
  sources:
    - work: openiti
      at: 0360AbuBakrAjurri.MasalatTaifin
      for:
        - author
    - work: shamela
      at: "6233"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tasdiq-bi-al-nazar
  name:
    ar: التصديق بالنظر إلى الله تعالى في الآخرة
    en: al-Tasdiq bi-l-Nazar ila Allah Ta'ala fi al-Akhira
    translit: al-Taṣdīq bi-al-naẓar ilá Allāh taʻālá fī al-ākhirah
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0360AbuBakrAjurri.TasdiqBiNazar
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - author
      says:
        name: التصديق بالنظر إلى الله في الآخرة
    - work: zirikli
      at: الآجري
      for:
        - author
    - work: openiti
      at: 0360AbuBakrAjurri.TasdiqBiNazar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fard-talab-al-ilm
  name:
    ar: فرض طلب العلم
    en: Fard Talab al-Ilm
    translit: Farḍ ṭalab al-ʻilm
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0360AbuBakrAjurri.FardTalabCilm
  sources:
    - work: zirikli
      at: الآجري
      for:
        - name
        - author
    - work: openiti
      at: 0360AbuBakrAjurri.FardTalabCilm
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamanun-al-ajurri
  name:
    ar: الثمانون للآجري
    en: al-Thamanun li-l-Ajurri
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/46
      for:
        - name
        - author
    - work: kashf
      at: 1/523
      for:
        - name
        - author
  review:
    status: model-labelled
