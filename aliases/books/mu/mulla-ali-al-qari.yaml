- id: mirqat-al-mafatih
  name:
    ar: مرقاة المفاتيح شرح مشكاة المصابيح
    en: Mirqat al-Mafatih
    translit: Mirqāt al-mafātīḥ sharḥ Mishkāt al-Maṣābīḥ
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - مرقاة المفاتيح
      - المرقاة
    popular-name:
      - مرقاة شرح مشكاة
    english-gloss:
      - The Ladder of Keys
  editions:
    - shamela: 8176
      publisher: دار الفكر
      place: بيروت
      year: 1422/2002
      volumes: 9
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 1014MullaCaliQari.MirqatMafatih
  sources:
    - work: kahhala
      at: 7/100
      for:
        - author
  review:
    status: model-labelled

- id: jam-al-wasail
  name:
    ar: جمع الوسائل في شرح الشمائل
    en: Jam al-Wasa'il
    translit: Jamʻ al-wasāʼil fī sharḥ al-Shamāʼil
  genres:
    - sira
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - جمع الوسائل
  editions:
    - shamela: 2569
      publisher: المطبعة الشرفية
      year: 1318
      volumes: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 1014MullaCaliQari.JamcWasail
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-shifa-al-qari
  name:
    ar: شرح الشفا
    en: Sharh al-Shifa
    translit: Sharḥ al-Shifā
  genres:
    - sira
  prominence: 3
  editions:
    - shamela: 9918
      editor: عبد الله محمد الخليلي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
      volumes: 2
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  ids:
    openiti: 1014MullaCaliQari.SharhShifa
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: zirikli
      at: الملا علي القاري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-al-marfua
  name:
    ar: الأسرار المرفوعة في الأخبار الموضوعة
    en: al-Asrar al-Marfu'a
    translit: al-Asrār al-marfūʻah fī al-akhbār al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - الأسرار المرفوعة
    popular-name:
      - الموضوعات الكبرى
  editions:
    - shamela: 6056
      editor: محمد الصباغ
      publisher: دار الأمانة
  ids:
    openiti: 1014MullaCaliQari.AsrarMarfuca
  sources:
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masnu-al-qari
  name:
    ar: المصنوع في معرفة الحديث الموضوع
    en: al-Masnu fi Ma'rifat al-Hadith al-Mawdu
  genres:
    - takhrij
  prominence: 2
  aliases:
    popular-name:
      - الموضوعات الصغرى
  editions:
    - shamela: 6064
      editor: عبد الفتاح أبو غدة
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1398
  ids:
    openiti: 1014MullaCaliQari.MawducatSughra
  sources:
    - work: idah
      at: 1/569
      for:
        - author
    - work: hadiyya
      at: 1/752
      for:
        - author
  review:
    status: model-labelled

- id: sharh-sharh-nukhbat-al-fikar-al-qari
  name:
    ar: شرح شرح نخبة الفكر
    en: Sharh Sharh Nukhbat al-Fikar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - شرح نخبة الفكر للقاري
  editions:
    - shamela: 5989
      publisher: دار الأرقم
      place: بيروت
  relations:
    commentary-on:
      - nuzhat-al-nazar
  ids:
    openiti: 1014MullaCaliQari.SharhNukhbatFikr
  sources:
    - work: idah
      at: 2/494
      for:
        - author
    - work: hadiyya
      at: 1/753
      for:
        - author
  review:
    status: model-labelled

- id: fath-bab-al-inaya
  name:
    ar: فتح باب العناية بشرح النقاية
    en: Fath Bab al-Inaya
  genres:
    - hanafi-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح باب العناية
  editions:
    - shamela: 1141
      editor: محمد نزار تميم وهيثم نزار تميم
      publisher: دار الأرقم بن أبي الأرقم
      place: بيروت
      year: 1418/1997
      volumes: 3
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  ids:
    openiti: 1014MullaCaliQari.FathBabCinaya
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - author
  review:
    status: model-labelled

- id: minah-al-rawd-al-azhar
  name:
    ar: منح الروض الأزهر في شرح الفقه الأكبر
    en: Minah al-Rawd al-Azhar
    translit: Minaḥ al-rawḍ al-azhar fī sharḥ al-Fiqh al-akbar
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - منح الروض الأزهر
    popular-name:
      - شرح الفقه الأكبر
  translations:
    - language: tr
      title: Fıkh-ı Ekber Şerhi
  relations:
    commentary-on:
      - al-fiqh-al-akbar
  ids:
    openiti: 1014MullaCaliQari.MinahRawdAzhar
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: zirikli
      at: الملا علي القاري
      for:
        - name
        - author
    - work: fihrist
      at: work_20595
      for:
        - author
  review:
    status: model-labelled

- id: al-hizb-al-azam
  name:
    ar: الحزب الأعظم والورد الأفخم
    en: al-Hizb al-A'zam
    translit: al-Ḥizb al-aʻẓam wa-al-wird al-afkham
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الحزب الأعظم
    english-gloss:
      - The Supreme Litany
  sources:
    - work: kashf
      at: 1/660
      for:
        - name
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adillat-mutaqad-abi-hanifa
  name:
    ar: أدلة معتقد أبي حنيفة في أبوي الرسول
    en: Adillat Mu'taqad Abi Hanifa
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6453
      editor: مشهور بن حسن بن سلمان
      publisher: مكتبة الغرباء الأثرية
      year: 1413/1993
  ids:
    openiti: 1014MullaCaliQari.Adilla
  sources:
    - work: shamela
      at: "6453"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-qudsiyya-al-arbainiyya
  name:
    ar: الأحاديث القدسية الأربعينية
    en: al-Ahadith al-Qudsiyya al-Arba'iniyya
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 19482
      editor: الحويني
      publisher: مكتبة الصحابة
      place: جدة
      canonical: true
      reason: The largest of the rows.
    - shamela: 37652
      editor: عبد العزيز مختار
      publisher: دار التوحيد
      place: الرياض
  ids:
    openiti: 1014MullaCaliQari.AhadithQudsiyya
  sources:
    - work: hadiyya
      at: 1/751
      for:
        - author
  review:
    status: model-labelled

- id: al-hirz-al-thamin
  name:
    ar: الحرز الثمين للحصن الحصين
    en: al-Hirz al-Thamin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 30621
      editor: محمد إسحاق محمد آل إبراهيم
      year: 1434/2013
      volumes: 3
  relations:
    commentary-on:
      - al-hisn-al-hasin
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-al-qailin-bi-wahdat-al-wujud
  name:
    ar: الرد على القائلين بوحدة الوجود
    en: al-Radd ala al-Qa'ilin bi-Wahdat al-Wujud
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 6541
      editor: علي رضا بن عبد الله بن علي رضا
      publisher: دار المأمون للتراث
      place: دمشق
      year: 1415/1995
  ids:
    openiti: 1014MullaCaliQari.RaddCalaQailinBiWahdatWujud
  sources:
    - work: openiti
      at: 1014MullaCaliQari.RaddCalaQailinBiWahdatWujud
      for:
        - author
    - work: shamela
      at: "6541"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hibat-al-saniyya-al-aliyya
  name:
    ar: الهبات السنية العلية على أبيات الشاطبية الرائية
    en: al-Hibat al-Saniyya al-Aliyya
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 1121
      publisher: دار طيبة الخضراء
      place: مكة المكرمة
      year: 1439/2018
  relations:
    commentary-on:
      - aqilat-atrab-al-qasaid
  sources:
    - work: kashf
      at: 2/1159
      for:
        - author
  review:
    status: model-labelled

- id: tasliyat-al-ama
  name:
    ar: تسلية الأعمى عن بلية العمى
    en: Tasliyat al-A'ma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 11092
      editor: عبد الكريم بن صنيتان العمري
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1414/1993
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-musnad-abi-hanifa
  name:
    ar: شرح مسند أبي حنيفة
    en: Sharh Musnad Abi Hanifa
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 9060
      editor: خليل محيي الدين الميس
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  relations:
    commentary-on:
      - musnad-abi-hanifa
  ids:
    openiti: 1014MullaCaliQari.SharhMusnadAbiHanifa
  sources:
    - work: openiti
      at: 1014MullaCaliQari.SharhMusnadAbiHanifa
      for:
        - author
    - work: shamela
      at: "9060"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shamm-al-awarid
  name:
    ar: شم العوارض في ذم الروافض
    en: Shamm al-Awarid
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 37559
      editor: مجيد الخليفة
      publisher: مركز الفرقان للدراسات الإسلامية
      year: 1425/2004
  ids:
    openiti: 1014MullaCaliQari.ShammCawarid
  sources:
    - work: idah
      at: 2/55
      for:
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athmar-al-janiyya
  name:
    ar: الأثمار الجنية في أسماء الحنفية
    en: al-Athmar al-Janiyya
  genres:
    - biography
  prominence: 1
  aliases:
    popular-name:
      - طبقات القاري
  editions:
    - shamela: 1130
      editor: عبد المحسن عبد الله أحمد
      publisher: ديوان الوقف السني
      year: 1430/2009
      volumes: 2
  sources:
    - work: shamela
      at: "1130"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fayd-al-muin
  name:
    ar: فيض المعين
    en: Fayd al-Mu'in
  genres:
    - quranic-sciences
  prominence: 1
  aliases:
    full-title:
      - فيض المعين على جمع الأربعين في فضل القرآن المبين
  editions:
    - shamela: 31378
      editor: محمد شكور بن محمود الحاجي أمرير المياديني
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1407/1987
  ids:
    openiti: 1014MullaCaliQari.FaydMucin
  sources:
    - work: openiti
      at: 1014MullaCaliQari.FaydMucin
      for:
        - author
    - work: shamela
      at: "31378"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-al-azam-abi-hanifa
  name:
    ar: مناقب الإمام الأعظم أبي حنيفة
    en: Manaqib al-Imam al-A'zam Abi Hanifa
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 1137
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1332
  sources:
    - work: shamela
      at: "1137"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawizat-al-habib-wa-tuhfat-al-khatib
  name:
    ar: موعظة الحبيب وتحفة الخطيب
    en: Maw'izat al-Habib wa-Tuhfat al-Khatib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 14283
      editor: عبد الحكيم الأنيس
      publisher: دائرة الشؤون الإسلامية والعمل الخيري
      place: دبي
      year: 1430/2009
  ids:
    openiti: 1014MullaCaliQari.MawcizatHabib
  sources:
    - work: idah
      at: 2/607
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daw-al-maali
  name:
    ar: ضوء المعالي لبدء الأمالي
    en: Daw al-Ma'ali li-Bad al-Amali
    translit: Ḍawʼ al-maʻālī li-Badʼ al-amālī
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - bad-al-amali
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: zirikli
      at: الملا علي القاري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zubda-fi-sharh-al-burda-li-al-qari
  name:
    ar: الزبدة في شرح البردة للقاري
    en: al-Zubda fi Sharh al-Burda li-l-Qari
    translit: al-Zubdah fī sharḥ al-Burdah lil-Qārī
  genres:
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - author
      says:
        name: الزبدة في شرح قصيدة البردة
    - work: idah
      at: 1/612
      for:
        - author
      says:
        name: الزبدة في شرح قصيدة البردة
    - work: zirikli
      at: الملا علي القاري
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-salik
  name:
    ar: بداية السالك في نهاية المسالك
    en: Bidayat al-Salik fi Nihayat al-Masalik
    translit: Bidāyat al-sālik fī nihāyat al-masālik
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: zirikli
      at: الملا علي القاري
      for:
        - author
      says:
        name: بداية السالك
  review:
    status: model-labelled

- id: fath-al-asma
  name:
    ar: فتح الأسماع في شرح السماع
    en: Fath al-Asma fi Sharh al-Sama
    translit: Fatḥ al-asmāʻ fī sharḥ al-samāʻ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: zirikli
      at: الملا علي القاري
      for:
        - author
      says:
        name: فتح الأسماع
  review:
    status: model-labelled

- id: al-jamalayn-ala-al-jalalayn
  name:
    ar: الجمالين على الجلالين
    en: al-Jamalayn ala al-Jalalayn
    translit: al-Jamālayn ʻalá al-Jalālayn
  genres:
    - tafsir
  prominence: 2
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  sources:
    - work: zirikli
      at: الملا علي القاري
      for:
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-fi-al-ziyara-al-mustafawiyya
  name:
    ar: الدرة المضية في الزيارة المصطفوية
    en: al-Durra al-Mudiyya fi al-Ziyara al-Mustafawiyya
    translit: al-Durrah al-muḍīyah fī al-ziyārah al-Muṣṭafawīyah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/743
      for:
        - name
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 1/460
      for:
        - author
      says:
        name: الدرة المضية في زيارة الروضة المصطفوية
  review:
    status: model-labelled

- id: tazyin-al-ibara
  name:
    ar: تزيين العبارة لتحسين الإشارة
    en: Tazyin al-Ibara li-Tahsin al-Ishara
    translit: Tazyīn al-ʻibārah li-taḥsīn al-ishārah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: fihrist
      at: work_5637
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-quran-wa-asrar-al-furqan
  name:
    ar: أنوار القرآن وأسرار الفرقان
    en: Anwar al-Qur'an wa-Asrar al-Furqan
    translit: Anwār al-Qurʼān wa-asrār al-Furqān
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 1/145
      for:
        - name
        - author
    - work: kahhala
      at: 7/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-qalaid-li-al-qari
  name:
    ar: فرائد القلائد للقاري
    en: Fara'id al-Qala'id li-l-Qari
    translit: Farāʼid al-qalāʼid lil-Qārī
  genres:
    - takhrij
  prominence: 2
  ids:
    openiti: 1014MullaCaliQari.FaraidQalaid
  sources:
    - work: openiti
      at: 1014MullaCaliQari.FaraidQalaid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hazz-al-awfar
  name:
    ar: الحظ الأوفر في الحج الأكبر
    en: al-Hazz al-Awfar fi al-Hajj al-Akbar
    translit: al-Ḥaẓẓ al-awfar fī al-ḥajj al-akbar
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/671
      for:
        - name
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-salik
  name:
    ar: شفاء السالك في إرسال مالك
    en: Shifa al-Salik fi Irsal Malik
    translit: Shifāʼ al-sālik fī irsāl Mālik
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1014MullaCaliQari.ShifaSalik
  sources:
    - work: kashf
      at: 2/1050
      for:
        - name
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: openiti
      at: 1014MullaCaliQari.ShifaSalik
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rahman
  name:
    ar: فتح الرحمن بفضائل شعبان
    en: Fath al-Rahman bi-Fada'il Sha'ban
    translit: Fatḥ al-Raḥmān bi-faḍāʼil Shaʻbān
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1232
      for:
        - name
        - author
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-sadid-fi-khulf-al-waid
  name:
    ar: القول السديد في خلف الوعيد
    en: al-Qawl al-Sadid fi Khulf al-Wa'id
    translit: al-Qawl al-sadīd fī khulf al-waʻīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1364
      for:
        - name
        - author
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawrid-al-rawi
  name:
    ar: المورد الروي في المولد النبوي
    en: al-Mawrid al-Rawi fi al-Mawlid al-Nabawi
    translit: al-Mawrid al-rawī fī al-mawlid al-nabawī
  genres:
    - sira
  prominence: 2
  sources:
    - work: kashf
      at: 2/1901
      for:
        - name
        - author
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiwam-al-suwwam-li-l-qiyam-bi-l-siyam
  name:
    ar: قوام الصوام للقيام بالصيام
    en: Qiwam al-Suwwam li-l-Qiyam bi-l-Siyam
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: kashf
      at: 2/1360
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaddima-al-salima-fi-khawf-al-khatima
  name:
    ar: المقدمة السالمة في خوف الخاتمة
    en: al-Muqaddima al-Salima fi Khawf al-Khatima
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: kashf
      at: 2/1802
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-nas-bi-fadl-wajj-wa-ibn-abbas
  name:
    ar: إتحاف الناس بفضل وج وابن عباس
    en: Ithaf al-Nas bi-Fadl Wajj wa-Ibn Abbas
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/751
      for:
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-hujaj-fi-asrar-al-hajj
  name:
    ar: أنوار الحجج في أسرار الحج
    en: Anwar al-Hujaj fi Asrar al-Hajj
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/751
      for:
        - name
        - author
    - work: idah
      at: 1/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-ihtisab-fi-tadqiq-al-intisab
  name:
    ar: تحقيق الاحتساب في تدقيق الانتساب
    en: Tahqiq al-Ihtisab fi Tadqiq al-Intisab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 1/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tathir-al-tawiyya-bi-tahsin-al-niyya
  name:
    ar: تطهير الطوية بتحسين النية
    en: Tathir al-Tawiyya bi-Tahsin al-Niyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - author
    - work: idah
      at: 1/294
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhira-al-kathira-fi-raja-maghfirat-al-kabira
  name:
    ar: الذخيرة الكثيرة في رجاء مغفرة الكبيرة
    en: al-Dhakhira al-Kathira fi Raja Maghfirat al-Kabira
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 1/541
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulalat-al-risala
  name:
    ar: سلالة الرسالة في ذم الروافض من أهل الضلالة
    en: Sulalat al-Risala fi Dhamm al-Rawafid min Ahl al-Dalala
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - name
        - author
    - work: idah
      at: 2/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-afaf-an-wad-al-yad-ala-al-sadr-fi-al-tawaf
  name:
    ar: العفاف عن وضع اليد على الصدر في الطواف
    en: al-Afaf an Wad al-Yad ala al-Sadr fi al-Tawaf
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/752
      for:
        - author
      says:
        name: العفاف عن وضع اليد في الطواف
    - work: idah
      at: 2/103
      for:
        - name
        - author
  review:
    status: model-labelled

- id: farr-al-awn-mimman-yaddai-iman-firawn
  name:
    ar: فر العون ممن يدعي إيمان فرعون
    en: Farr al-Awn mimman Yadda'i Iman Fir'awn
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fasl-al-muawwal-fi-al-saff-al-awwal
  name:
    ar: الفصل المعول في الصف الأول
    en: al-Fasl al-Mu'awwal fi al-Saff al-Awwal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fayd-al-faid-fi-sharh-al-rawd-al-raid
  name:
    ar: فيض الفائض في شرح الروض الرائض
    en: Fayd al-Fa'id fi Sharh al-Rawd al-Ra'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lisan-al-ihtida-fi-bayan-al-iqtida
  name:
    ar: لسان الاهتداء في بيان الاقتداء
    en: Lisan al-Ihtida fi Bayan al-Iqtida
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/402
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-fikriyya-ala-matn-al-jazariyya
  name:
    ar: المنح الفكرية على متن الجزرية
    en: al-Minah al-Fikriyya ala Matn al-Jazariyya
  genres:
    - recitation
  prominence: 2
  aliases:
    short-title:
      - المنح الفكرية
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/577
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nisba-al-murattaba-fi-al-marifa-wa-l-mahabba
  name:
    ar: النسبة المرتبة في المعرفة والمحبة
    en: al-Nisba al-Murattaba fi al-Ma'rifa wa-l-Mahabba
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/753
      for:
        - name
        - author
    - work: idah
      at: 2/644
      for:
        - name
        - author
  review:
    status: model-labelled
