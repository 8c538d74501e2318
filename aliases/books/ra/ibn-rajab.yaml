- id: jami-al-ulum-wa-al-hikam
  name:
    ar: جامع العلوم والحكم
    en: Jami al-Ulum wa-l-Hikam
    translit: Jāmiʻ al-ʻulūm wa-al-ḥikam
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    full-title:
      - جامع العلوم والحكم في شرح خمسين حديثا من جوامع الكلم
    english-title:
      - The Compendium of Knowledge and Wisdom
    english-gloss:
      - The Collection of Knowledge and Wisdom
  editions:
    - shamela: 4268
      editor: شعيب الأرنؤوط وإبراهيم باجس
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1417/1997
      volumes: 1
      canonical: true
      reason: The Risala edition, which is the one usually cited.
    - shamela: 10443
      editor: محمد الأحمدي أبو النور
      publisher: دار السلام
      place: القاهرة
      year: 1424/2004
      volumes: 3
    - shamela: 949
      editor: ماهر الفحل
      publisher: دار ابن كثير
      place: دمشق
      year: 1429/2008
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0795IbnRajabHanbali.JamicCulumWaHikam
  sources:
    - work: kashf
      at: 1/59
      for:
        - name
        - author
    - work: idah
      at: 1/355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-bari-ibn-rajab
  name:
    ar: فتح الباري لابن رجب
    en: Fath al-Bari li-Ibn Rajab
    translit: Fatḥ al-Bārī li-Ibn Rajab
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فتح الباري
  editions:
    - shamela: 137
      publisher: مكتبة الغرباء الأثرية
      place: المدينة المنورة
      year: 1417/1996
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0795IbnRajabHanbali.FathBariFiSharhSahihBukhari
  sources:
    - work: hadiyya
      at: 1/527
      for:
        - author
  review:
    status: model-labelled

- id: lataif-al-maarif-ibn-rajab
  name:
    ar: لطائف المعارف فيما لمواسم العام من الوظائف
    en: Lata'if al-Ma'arif
    translit: Laṭāʼif al-maʻārif fīmā li-mawāsim al-ʻām min al-waẓāʼif
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - لطائف المعارف
    english-title:
      - The Islamic Months
  editions:
    - shamela: 1152
      editor: ياسين محمد السواس
      publisher: دار ابن كثير
      place: دمشق
      year: 1420/1999
      canonical: true
      reason: Yasin al-Sawwas's widely cited edition.
    - shamela: 1151
      editor: عامر بن علي ياسين
      publisher: دار ابن خزيمة
      place: الرياض
      year: 1428/2007
    - shamela: 1144
      editor: عوض الله
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1428/2007
    - shamela: 11363
      publisher: دار ابن حزم
      year: 1424/2004
  ids:
    openiti: 0795IbnRajabHanbali.LataifMacarif
  sources:
    - work: hadiyya
      at: 1/528
      for:
        - author
    - work: kahhala
      at: 5/118
      for:
        - author
  review:
    status: model-labelled

- id: qawaid-ibn-rajab
  name:
    ar: قواعد ابن رجب
    en: Qawa'id Ibn Rajab
    translit: Qawāʻid Ibn Rajab
  genres:
    - legal-maxims
    - hanbali-fiqh
  prominence: 3
  aliases:
    full-title:
      - تقرير القواعد وتحرير الفوائد
    popular-name:
      - القواعد في الفقه الإسلامي
  editions:
    - shamela: 17894
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار ابن عفان
      year: 1419
      volumes: 4
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 21730
      publisher: مكتبة الخانجي
    - shamela: 30
      publisher: دار ركائز
      place: الكويت
      year: 1440/2019
      volumes: 3
  ids:
    openiti: 0795IbnRajabHanbali.Qawacid
  sources:
    - work: idah
      at: 1/315
      for:
        - author
    - work: hadiyya
      at: 1/527
      for:
        - author
    - work: kahhala
      at: 5/118
      for:
        - author
  review:
    status: model-labelled

- id: sharh-ilal-al-tirmidhi
  name:
    ar: شرح علل الترمذي
    en: Sharh Ilal al-Tirmidhi
    translit: Sharḥ ʻIlal al-Tirmidhī
  genres:
    - hadith-defects
  prominence: 3
  editions:
    - shamela: 9552
      editor: همام عبد الرحيم سعيد
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1407/1987
  relations:
    commentary-on:
      - al-ilal-al-saghir
  ids:
    openiti: 0795IbnRajabHanbali.SharhCilalTirmidhi
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.SharhCilalTirmidhi
      for:
        - author
    - work: shamela
      at: "9552"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhayl-tabaqat-al-hanabila
  name:
    ar: ذيل طبقات الحنابلة
    en: Dhayl Tabaqat al-Hanabila
    translit: Dhayl Ṭabaqāt al-Ḥanābilah
  genres:
    - biography
  prominence: 3
  aliases:
    full-title:
      - الذيل على طبقات الحنابلة
  editions:
    - shamela: 31366
      editor: عبد الرحمن بن سليمان العثيمين
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1425/2005
      volumes: 5
      canonical: true
      reason: Abd al-Rahman al-Uthaymin's critical edition.
    - shamela: 1053
      editor: محمد حامد الفقي
      publisher: مطبعة السنة المحمدية
      place: القاهرة
      year: 1952 CE
      volumes: 2
  relations:
    continuation-of:
      - tabaqat-al-hanabila
  ids:
    openiti: 0795IbnRajabHanbali.DhaylTabaqatHanabila
  sources:
    - work: kahhala
      at: 5/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-ilm-al-salaf
  name:
    ar: فضل علم السلف على علم الخلف
    en: Fadl Ilm al-Salaf ala Ilm al-Khalaf
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - فضل علم السلف
    full-title:
      - بيان فضل علم السلف على علم الخلف
    english-gloss:
      - The Excellence of the Knowledge of the Salaf over the Khalaf
  editions:
    - shamela: 151140
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1425/2004
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 132
  ids:
    openiti: 0795IbnRajabHanbali.FadlCilmSalaf
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.FadlCilmSalaf
      for:
        - author
    - work: shamela
      at: "151140"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: warathat-al-anbiya
  name:
    ar: ورثة الأنبياء
    en: Warathat al-Anbiya
  genres:
    - hadith-commentary
    - piety
  prominence: 2
  aliases:
    full-title:
      - ورثة الأنبياء شرح حديث أبي الدرداء
    english-title:
      - The Heirs of the Prophets
  editions:
    - shamela: 151109
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151109"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-takhwif-min-al-nar
  name:
    ar: التخويف من النار والتعريف بحال دار البوار
    en: al-Takhwif min al-Nar
    translit: al-Takhwīf min al-nār wa-al-taʻrīf bi-ḥāl dār al-bawār
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - التخويف من النار
    english-title:
      - Fleeing from the Fire
  editions:
    - shamela: 151147
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 4033
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1425/2004
  ids:
    openiti: 0795IbnRajabHanbali.TakhwifMinNar
  sources:
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kalimat-al-ikhlas
  name:
    ar: كلمة الإخلاص وتحقيق معناها
    en: Kalimat al-Ikhlas
    translit: Kalimat al-ikhlāṣ wa-taḥqīq maʻnāhā
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - كلمة الإخلاص
  editions:
    - shamela: 151141
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 6490
      editor: زهير الشاويش
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1397
  ids:
    openiti: 0795IbnRajabHanbali.KalimatIkhsas
  sources:
    - work: shamela
      at: "6490"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-ikhtilaf-fi-ruyat-hilal-dhi-al-hijja
  name:
    ar: أحكام الاختلاف في رؤية هلال ذي الحجة
    en: Ahkam al-Ikhtilaf fi Ru'yat Hilal Dhi al-Hijja
  genres:
    - fiqh-topics
  prominence: 1
  aliases:
    popular-name:
      - رسالة في رؤية هلال ذي الحجة
  editions:
    - shamela: 667
      editor: عبد الله بن عبد العزيز الجبرين
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1422
      canonical: true
      reason: The largest of the rows.
    - shamela: 151132
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "667"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahkam-al-khawatim
  name:
    ar: أحكام الخواتيم
    en: Ahkam al-Khawatim
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151136
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151136"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: asbab-al-maghfira
  name:
    ar: أسباب المغفرة
    en: Asbab al-Maghfira
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 200
  ids:
    openiti: 0795IbnRajabHanbali.AsbabMaghfira
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.AsbabMaghfira
      for:
        - author
    - work: shamela
      at: "200"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahwal-al-qubur
  name:
    ar: أهوال القبور وأحوال أهلها إلى النشور
    en: Ahwal al-Qubur
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - أهوال القبور
  editions:
    - shamela: 10900
      editor: عاطف صابر شاهين
      publisher: دار الغد الجديد
      place: المنصورة
      year: 1426/2005
  ids:
    openiti: 0795IbnRajabHanbali.AhwalQubur
  sources:
    - work: hadiyya
      at: 1/527
      for:
        - author
  review:
    status: model-labelled

- id: ikhtiyar-al-awla
  name:
    ar: اختيار الأولى في شرح حديث اختصام الملأ الأعلى
    en: Ikhtiyar al-Awla
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - اختيار الأولى
  editions:
    - shamela: 22720
      editor: جاسم الفهيد الدوسري
      publisher: مكتبة دار الأقصى
      place: الكويت
      year: 1406/1985
    - shamela: 151146
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1425/2004
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0795IbnRajabHanbali.IkhtiyarUla
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.IkhtiyarUla
      for:
        - author
    - work: shamela
      at: "151146"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istinshaq-nasim-al-uns
  name:
    ar: استنشاق نسيم الأنس من نفحات رياض القدس
    en: Istinshaq Nasim al-Uns
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151144
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1425/2004
  sources:
    - work: idah
      at: 1/73
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
    - work: kahhala
      at: 5/118
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istikhraj-li-ahkam-al-kharaj
  name:
    ar: الاستخراج لأحكام الخراج
    en: al-Istikhraj li-Ahkam al-Kharaj
  genres:
    - hanbali-fiqh
  prominence: 2
  editions:
    - shamela: 6238
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 0795IbnRajabHanbali.IstikhrajLiAhkamKharaj
  sources:
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bishara-al-uzma
  name:
    ar: البشارة العظمى للمؤمن بأن حظه من النار الحمى
    en: al-Bishara al-Uzma
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151121
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151121"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikam-al-jadira-bi-al-idhaa
  name:
    ar: الحكم الجديرة بالإذاعة
    en: al-Hikam al-Jadira bi-l-Idha'a
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 26141
      editor: عبد القادر الأرناؤوط
      publisher: دار المأمون
      place: دمشق
      year: 1990 CE
    - shamela: 151115
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0795IbnRajabHanbali.HikamJadiraBiIdhaca
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.HikamJadiraBiIdhaca
      for:
        - author
    - work: shamela
      at: "151115"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhull-wa-al-inkisar
  name:
    ar: الذل والانكسار للعزيز الجبار
    en: al-Dhull wa-l-Inkisar
  genres:
    - piety
  prominence: 2
  aliases:
    popular-name:
      - الخشوع في الصلاة
    english-title:
      - Humility in Prayer
  editions:
    - shamela: 151118
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151118"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-man-ittabaa-ghayr-al-madhahib-al-arbaa
  name:
    ar: الرد على من اتبع غير المذاهب الأربعة
    en: al-Radd ala Man Ittaba'a Ghayr al-Madhahib al-Arba'a
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 151134
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151134"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-nasiha-wa-al-tayir
  name:
    ar: الفرق بين النصيحة والتعيير
    en: al-Farq bayna al-Nasiha wa-l-Ta'yir
  genres:
    - piety
  prominence: 2
  aliases:
    english-title:
      - The Difference between Advising and Condemning
  editions:
    - shamela: 22566
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
    - shamela: 151123
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0795IbnRajabHanbali.FarqBaynaNasihaWaTacyir
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.FarqBaynaNasihaWaTacyir
      for:
        - author
    - work: shamela
      at: "22566"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qaida-al-dhahabiyya
  name:
    ar: القاعدة الذهبية لا ضرر ولا ضرار
    en: al-Qa'ida al-Dhahabiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 10910
      editor: إيهاب حمدي غيث
      publisher: دار الكتاب العربي
      year: 1410/1990
  ids:
    openiti: 0795IbnRajabHanbali.QacidaDhahabiyya
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.QacidaDhahabiyya
      for:
        - author
    - work: shamela
      at: "10910"
      for:
        - author
  review:
    status: model-labelled

- id: al-qawl-al-sawab-fi-tazwij-ummahat-awlad-al-ghuyyab
  name:
    ar: القول الصواب في تزويج أمهات أولاد الغياب
    en: al-Qawl al-Sawab fi Tazwij Ummahat Awlad al-Ghuyyab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151131
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151131"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalam-ala-qawlihi-taala-innama-yakhsha-allah
  name:
    ar: الكلام على قوله تعالى إنما يخشى الله من عباده العلماء
    en: al-Kalam ala Qawlihi Ta'ala Innama Yakhsha Allah
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 151138
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151138"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahajja-fi-sayr-al-dulja
  name:
    ar: المحجة في سير الدلجة
    en: al-Mahajja fi Sayr al-Dulja
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151148
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1425/2004
  sources:
    - work: shamela
      at: "151148"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasliyat-nufus-al-nisa-wa-al-rijal
  name:
    ar: تسلية نفوس النساء والرجال عند فقد الأطفال
    en: Tasliyat Nufus al-Nisa wa-l-Rijal
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1519
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
      canonical: true
      reason: The largest of the rows.
    - shamela: 151122
  ids:
    openiti: 0795IbnRajabHanbali.TasliyatNufusNisa
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.TasliyatNufusNisa
      for:
        - author
    - work: shamela
      at: "1519"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-ibn-rajab-al-hanbali
  name:
    ar: تفسير ابن رجب الحنبلي
    en: Tafsir Ibn Rajab al-Hanbali
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - روائع التفسير
  editions:
    - shamela: 10463
      publisher: دار العاصمة
      year: 1422/2001
      volumes: 2
  ids:
    openiti: 0795IbnRajabHanbali.RawaicTafsir
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.RawaicTafsir
      for:
        - author
    - work: shamela
      at: "10463"
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-ikhlas
  name:
    ar: تفسير سورة الإخلاص
    en: Tafsir Surat al-Ikhlas
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 151129
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151129"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-fatiha-ibn-rajab
  name:
    ar: تفسير سورة الفاتحة
    en: Tafsir Surat al-Fatiha
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 29574
      editor: سامي بن محمد بن جاد الله
      publisher: دار المحدث
      year: 1427
  sources:
    - work: shamela
      at: "29574"
      for:
        - author
  review:
    status: model-labelled

- id: tafsir-surat-al-nasr
  name:
    ar: تفسير سورة النصر
    en: Tafsir Surat al-Nasr
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 151128
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-al-kalam-ala-hadith-yatba-al-mayyit-thalath
  name:
    ar: جزء فيه الكلام على حديث يتبع الميت ثلاث
    en: Juz fihi al-Kalam ala Hadith Yatba al-Mayyit Thalath
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151124
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151124"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-min-al-kalam-ala-hadith-shaddad-ibn-aws
  name:
    ar: جزء من الكلام على حديث شداد بن أوس إذا كنز الناس الذهب والفضة
    en: Juz min al-Kalam ala Hadith Shaddad ibn Aws
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151120
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151120"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-khamr
  name:
    ar: ذم الخمر
    en: Dhamm al-Khamr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151117
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  ids:
    openiti: 0795IbnRajabHanbali.DhammKhamr
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.DhammKhamr
      for:
        - author
    - work: shamela
      at: "151117"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-qaswat-al-qalb
  name:
    ar: ذم قسوة القلب
    en: Dhamm Qaswat al-Qalb
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151116
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151116"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirat-abd-al-malik-ibn-umar-ibn-abd-al-aziz
  name:
    ar: سيرة عبد الملك بن عمر بن عبد العزيز
    en: Sirat Abd al-Malik ibn Umar ibn Abd al-Aziz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 151127
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151127"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hadith-inna-aghbat-awliyai
  name:
    ar: شرح حديث إن أغبط أوليائي
    en: Sharh Hadith Inna Aghbat Awliya'i
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151137
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151137"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hadith-labbayka-allahumma-labbayk
  name:
    ar: شرح حديث لبيك اللهم لبيك
    en: Sharh Hadith Labbayka Allahumma Labbayk
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 5767
      editor: وليد عبد الرحمن محمد آل فريان
      publisher: دار عالم الفوائد
      place: مكة المكرمة
      year: 1417
    - shamela: 151111
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0795IbnRajabHanbali.SharhHadithLabbayka
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.SharhHadithLabbayka
      for:
        - author
  review:
    status: model-labelled

- id: sharh-hadith-ma-dhiban-jaian
  name:
    ar: شرح حديث ما ذئبان جائعان
    en: Sharh Hadith Ma Dhi'ban Ja'i'an
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 151110
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151110"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hadith-mathal-al-islam
  name:
    ar: شرح حديث مثل الإسلام
    en: Sharh Hadith Mathal al-Islam
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151113
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151113"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-hadith-ammar-ibn-yasir
  name:
    ar: شرح حديث عمار بن ياسر
    en: Sharh Hadith Ammar ibn Yasir
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151112
  review:
    status: model-labelled

- id: sadaqat-al-sirr-wa-fadluha
  name:
    ar: صدقة السر وفضلها
    en: Sadaqat al-Sirr wa-Fadluha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 151125
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151125"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-naf
  name:
    ar: غاية النفع في شرح حديث تمثيل المؤمن بخامة الزرع
    en: Ghayat al-Naf
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 151114
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151114"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sham-ibn-rajab
  name:
    ar: فضائل الشام
    en: Fada'il al-Sham
  genres:
    - geography
  prominence: 1
  editions:
    - shamela: 151143
  ids:
    openiti: 0795IbnRajabHanbali.FadailSham
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.FadailSham
      for:
        - author
  review:
    status: model-labelled

- id: qaida-fi-ikhraj-al-zakat-ala-al-fawr
  name:
    ar: قاعدة في إخراج الزكاة على الفور
    en: Qa'ida fi Ikhraj al-Zakat ala al-Fawr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151133
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151133"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-kurba-fi-wasf-ahl-al-ghurba
  name:
    ar: كشف الكربة في وصف أهل الغربة
    en: Kashf al-Kurba fi Wasf Ahl al-Ghurba
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - كشف الكربة
    full-title:
      - كشف الكربة في وصف حال أهل الغربة
    english-title:
      - The Journey of the Strangers
  editions:
    - shamela: 10782
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
    - shamela: 151119
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
      canonical: true
      reason: The largest of the rows.
  ids:
    openiti: 0795IbnRajabHanbali.KashfKurba
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.KashfKurba
      for:
        - author
    - work: shamela
      at: "151119"
      for:
        - author
  review:
    status: model-labelled

- id: majmu-rasail-ibn-rajab
  name:
    ar: مجموع رسائل ابن رجب
    en: Majmu Rasa'il Ibn Rajab
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 95735
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      volumes: 4
  ids:
    openiti: 0795IbnRajabHanbali.MajmucRasail
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.MajmucRasail
      for:
        - author
    - work: shamela
      at: "95735"
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-fi-muamalat-al-zalim-al-sariq
  name:
    ar: مختصر في معاملة الظالم السارق
    en: Mukhtasar fi Mu'amalat al-Zalim al-Sariq
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151135
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151135"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddima-tashtamil-ala-anna-jami-al-rusul
  name:
    ar: مقدمة تشتمل على أن جميع الرسل كان دينهم الإسلام
    en: Muqaddima Tashtamil ala anna Jami al-Rusul
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151130
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  sources:
    - work: shamela
      at: "151130"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-asma-fi-masalat-al-sama
  name:
    ar: نزهة الأسماع في مسألة السماع
    en: Nuzhat al-Asma fi Mas'alat al-Sama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 151126
      editor: أبو مصعب طلعت بن فؤاد الحلواني
      publisher: دار الفاروق الحديثة
      year: 1424/2003
  ids:
    openiti: 0795IbnRajabHanbali.NuzhatAsmac
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.NuzhatAsmac
      for:
        - author
    - work: shamela
      at: "151126"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-iqtibas
  name:
    ar: نور الاقتباس في مشكاة وصية النبي لابن عباس
    en: Nur al-Iqtibas
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 151142
  ids:
    openiti: 0795IbnRajabHanbali.NurIqtibas
  sources:
    - work: openiti
      at: 0795IbnRajabHanbali.NurIqtibas
      for:
        - author
  review:
    status: model-labelled

- id: al-istighna-bi-al-quran
  name:
    ar: الاستغناء بالقرآن
    en: al-Istighna bi-l-Qur'an
    translit: al-Istighnāʼ bi-al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/527
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilmam-fi-fadail-bayt-allah-al-haram
  name:
    ar: الإلمام في فضائل بيت الله الحرام
    en: al-Ilmam fi Fada'il Bayt Allah al-Haram
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/528
      for:
        - name
        - author
    - work: idah
      at: 1/122
      for:
        - name
        - author
  review:
    status: model-labelled
