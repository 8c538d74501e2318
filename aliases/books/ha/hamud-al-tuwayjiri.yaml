- id: ithaf-al-jamaa
  name:
    ar: إتحاف الجماعة بما جاء في الفتن والملاحم وأشراط الساعة
    en: Ithaf al-Jama'a
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 8573
      publisher: دار الصميعي
      place: الرياض
      year: 1414
      volumes: 3
  review:
    status: model-labelled

- id: ithbat-uluww-allah
  name:
    ar: إثبات علو الله ومباينته لخلقه والرد على من زعم أن معية الله للخلق ذاتية
    en: Ithbat Uluww Allah
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17405
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
  review:
    status: model-labelled

- id: ilan-al-nakir
  name:
    ar: إعلان النكير على المفتونين بالتصوير
    en: I'lan al-Nakir
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17393
      publisher: دار الهجرة
      place: الدمام
  review:
    status: model-labelled

- id: iqamat-al-burhan-fi-al-radd-ala-man-ankara-khuruj-al-mahdi
  name:
    ar: إقامة البرهان في الرد على من أنكر خروج المهدي والدجال ونزول المسيح في آخر الزمان
    en: Iqamat al-Burhan fi al-Radd ala Man Ankara Khuruj al-Mahdi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17394
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
  review:
    status: model-labelled

- id: inkar-al-takbir-al-jamai
  name:
    ar: إنكار التكبير الجماعي وغيره
    en: Inkar al-Takbir al-Jama'i
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17328
      publisher: مطابع دار الكشاف
      place: بيروت
      year: 1381/1961
  review:
    status: model-labelled

- id: idah-al-mahajja
  name:
    ar: إيضاح المحجة في الرد على صاحب طنجة
    en: Idah al-Mahajja
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17330
      publisher: مؤسسة النور
      place: الرياض
      year: 1385
  review:
    status: model-labelled

- id: al-ijaba-al-jaliyya
  name:
    ar: الإجابة الجلية على الأسئلة الكويتية
    en: al-Ijaba al-Jaliyya
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17333
      publisher: مكتبة المعارف
      place: الرياض
      year: 1406/1985
  review:
    status: model-labelled

- id: al-idah-wa-al-tabyin
  name:
    ar: الإيضاح والتبيين لما وقع فيه الأكثرون من مشابهة المشركين
    en: al-Idah wa-l-Tabyin
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17325
      year: 1405
  review:
    status: model-labelled

- id: al-ihtijaj-bi-al-athar
  name:
    ar: الاحتجاج بالأثر على من أنكر المهدي المنتظر
    en: al-Ihtijaj bi-l-Athar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36046
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1403/1983
  review:
    status: model-labelled

- id: al-tanbihat-ala-risalat-al-albani-fi-al-salat
  name:
    ar: التنبيهات على رسالة الألباني في الصلاة
    en: al-Tanbihat ala Risalat al-Albani fi al-Salat
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 18085
      publisher: مطابع القصيم
      place: الرياض
      year: 1387
  review:
    status: model-labelled

- id: al-radd-al-qawi
  name:
    ar: الرد القوي على الرفاعي والمجهول وابن علوي وبيان أخطائهم في المولد النبوي
    en: al-Radd al-Qawi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17054
      publisher: دار اللواء
      place: الرياض
      year: 1403/1983
  review:
    status: model-labelled

- id: al-radd-al-qawim
  name:
    ar: الرد القويم على المجرم الأثيم
    en: al-Radd al-Qawim
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17337
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1403
  review:
    status: model-labelled

- id: al-radd-ala-al-katib-al-maftun
  name:
    ar: الرد على الكاتب المفتون
    en: al-Radd ala al-Katib al-Maftun
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17326
      publisher: دار اللواء
      place: الرياض
      year: 1407/1987
  review:
    status: model-labelled

- id: al-radd-ala-man-ajaza-tahdhib-al-lihya
  name:
    ar: الرد على من أجاز تهذيب اللحية
    en: al-Radd ala Man Ajaza Tahdhib al-Lihya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17395
      publisher: مكتبة المعارف
      place: الرياض
      year: 1406/1985
  review:
    status: model-labelled

- id: al-siraj-al-wahhaj-li-mahw-abatil-al-shalabi
  name:
    ar: السراج الوهاج لمحو أباطيل الشلبي عن الإسراء والمعراج
    en: al-Siraj al-Wahhaj li-Mahw Abatil al-Shalabi
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17401
      publisher: مكتبة المعارف
      place: الرياض
      year: 1406/1985
  review:
    status: model-labelled

- id: al-sarim-al-battar
  name:
    ar: الصارم البتار للإجهاز على من خالف الكتاب والسنة والإجماع والآثار
    en: al-Sarim al-Battar
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 35155
      publisher: الرئاسة العامة للبحوث العلمية والإفتاء
      place: الرياض
      year: 1409
  review:
    status: model-labelled

- id: al-sawaiq-al-shadida
  name:
    ar: الصواعق الشديدة على أتباع الهيئة الجديدة
    en: al-Sawa'iq al-Shadida
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 13607
      year: 1388
  review:
    status: model-labelled

- id: al-qawl-al-muharrar
  name:
    ar: القول المحرر في الأمر بالمعروف والنهي عن المنكر
    en: al-Qawl al-Muharrar
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 17055
      publisher: مؤسسة النور
      place: الرياض
  review:
    status: model-labelled

- id: tabriat-al-khalifa-al-adil
  name:
    ar: تبرئة الخليفة العادل والرد على المجادل بالباطل
    en: Tabri'at al-Khalifa al-Adil
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17331
      publisher: شركة المدينة
      place: جدة
      year: 1388
  review:
    status: model-labelled

- id: tuhfat-al-ikhwan-bi-ma-jaa-fi-al-muwalat
  name:
    ar: تحفة الإخوان بما جاء في الموالاة والمعاداة والحب والبغض والهجران
    en: Tuhfat al-Ikhwan bi-ma Ja'a fi al-Muwalat
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 38161
      publisher: مؤسسة النور
      place: الرياض
  review:
    status: model-labelled

- id: taghliz-al-malam
  name:
    ar: تغليظ الملام على المتسرعين إلى الفتيا وتغيير الأحكام
    en: Taghliz al-Malam
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17332
      publisher: دار الصميعي
      place: الرياض
      year: 1413/1992
  review:
    status: model-labelled

- id: tanbih-al-ikhwan-ala-al-akhta
  name:
    ar: تنبيه الإخوان على الأخطاء في مسألة خلق القرآن
    en: Tanbih al-Ikhwan ala al-Akhta
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17324
      publisher: دار اللواء
      place: الرياض
      year: 1404/1984
  review:
    status: model-labelled

- id: tanbihat-ala-risalatayn
  name:
    ar: تنبيهات على رسالتين للشيخ أبي بكر الجزائري
    en: Tanbihat ala Risalatayn
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17402
      publisher: مكتبة المعارف
      place: الرياض
      year: 1405/1985
  review:
    status: model-labelled

- id: tanzih-al-ashab
  name:
    ar: تنزيه الأصحاب عن تنقص أبي تراب
    en: Tanzih al-Ashab
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 23067
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  review:
    status: model-labelled

- id: dalail-al-athar
  name:
    ar: دلائل الأثر على تحريم التمثيل بالشعر
    en: Dala'il al-Athar
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17334
      publisher: مطابع القصيم
      place: الرياض
      year: 1386
  review:
    status: model-labelled

- id: dhayl-al-sawaiq
  name:
    ar: ذيل الصواعق لمحو الأباطيل والمخارق
    en: Dhayl al-Sawa'iq
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 17027
      year: 1390
  relations:
    continuation-of:
      - al-sawaiq-al-shadida
  review:
    status: model-labelled

- id: aqidat-ahl-al-iman-fi-khalq-adam
  name:
    ar: عقيدة أهل الإيمان في خلق آدم على صورة الرحمن
    en: Aqidat Ahl al-Iman fi Khalq Adam
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17329
      publisher: دار اللواء
      place: الرياض
      year: 1409/1989
  review:
    status: model-labelled

- id: ghurbat-al-islam
  name:
    ar: غربة الإسلام
    en: Ghurbat al-Islam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 14516
      editor: عبد الكريم بن حمود التويجري
      publisher: دار الصميعي
      place: الرياض
      year: 1431/2010
      volumes: 2
  review:
    status: model-labelled

- id: fath-al-mabud-fi-al-radd-ala-ibn-mahmud
  name:
    ar: فتح المعبود في الرد على ابن محمود
    en: Fath al-Ma'bud fi al-Radd ala Ibn Mahmud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 14471
      publisher: مطبعة المدينة
      place: الرياض
      year: 1399/1979
  review:
    status: model-labelled

- id: kitab-al-ruya-hamud-al-tuwayjiri
  name:
    ar: كتاب الرؤيا
    en: Kitab al-Ru'ya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 20824
      publisher: دار اللواء
      year: 1412
  review:
    status: model-labelled
