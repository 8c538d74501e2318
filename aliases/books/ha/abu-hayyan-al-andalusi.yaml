- id: al-bahr-al-muhit-abu-hayyan
  name:
    ar: البحر المحيط في التفسير
    en: al-Bahr al-Muhit fi al-Tafsir
    translit: al-Baḥr al-muḥīṭ fī al-tafsīr
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - البحر المحيط
    popular-name:
      - تفسير البحر المحيط
      - تفسير أبي حيان
    english-gloss:
      - The Encompassing Ocean
      - The Encompassing Sea
  editions:
    - shamela: 23591
      editor: صدقي محمد جميل
      publisher: دار الفكر
      place: بيروت
      year: 1420/2000
      volumes: 11
  ids:
    openiti: 0745AbuHayyanGharnati.TafsirBahrMuhit
  sources:
    - work: kashf
      at: 1/226
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - author
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irtishaf-al-darab
  name:
    ar: ارتشاف الضرب من لسان العرب
    en: Irtishaf al-Darab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - ارتشاف الضرب
  editions:
    - shamela: 16595
      editor: رجب عثمان محمد
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1418/1998
      volumes: 5
  ids:
    openiti: 0745AbuHayyanGharnati.Irtishaf
  sources:
    - work: kashf
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhyil-wa-al-takmil
  name:
    ar: التذييل والتكميل في شرح كتاب التسهيل
    en: al-Tadhyil wa-l-Takmil
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - التذييل والتكميل
  editions:
    - shamela: 17116
      editor: حسن هنداوي
      publisher: دار القلم
      place: دمشق
      year: 1418-1445/1997-2024
  relations:
    commentary-on:
      - tashil-al-fawaid
  ids:
    openiti: 0745AbuHayyanGharnati.TadhyilTashil
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntakhab-min-hadith-shuyukh-baghdad
  name:
    ar: المنتخب من حديث شيوخ بغداد
    en: al-Muntakhab min Hadith Shuyukh Baghdad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30100
  review:
    status: model-labelled

- id: tuhfat-al-arib-bi-ma-fi-al-quran-min-al-gharib
  name:
    ar: تحفة الأريب بما في القرآن من الغريب
    en: Tuhfat al-Arib bi-ma fi al-Qur'an min al-Gharib
  genres:
    - quranic-sciences
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13304
  ids:
    openiti: 0745AbuHayyanGharnati.TuhfatArib
  sources:
    - work: kashf
      at: 1/362
      for:
        - author
    - work: hadiyya
      at: 2/152
      for:
        - author
    - work: kahhala
      at: 12/130
      for:
        - author
  review:
    status: model-labelled

- id: al-idrak-li-lisan-al-atrak
  name:
    ar: الإدراك للسان الأتراك
    en: al-Idrak li-Lisan al-Atrak
    translit: al-Idrāk li-lisān al-Atrāk
  genres:
    - dictionaries
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/49
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: tdv
      at: ebu-hayyan-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nukat-al-hisan
  name:
    ar: النكت الحسان في شرح غاية الإحسان
    en: al-Nukat al-Hisan fi Sharh Ghayat al-Ihsan
    translit: al-Nukat al-ḥisān fī sharḥ Ghāyat al-iḥsān
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - ghayat-al-ihsan-fi-ilm-al-lisan
  ids:
    openiti: 0745AbuHayyanGharnati.NukatHisan
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - author
      says:
        name: النكت الحسان
    - work: idah
      at: 2/677
      for:
        - name
        - author
    - work: tdv
      at: ebu-hayyan-el-endelusi
      for:
        - name
        - author
    - work: openiti
      at: 0745AbuHayyanGharnati.NukatHisan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadrib-fi-tamthil-al-taqrib
  name:
    ar: التدريب في تمثيل التقريب
    en: al-Tadrib fi Tamthil al-Taqrib
    translit: al-Tadrīb fī tamthīl al-Taqrīb
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - author
      says:
        name: التدريب في شرح التقريب
    - work: idah
      at: 1/271
      for:
        - author
      says:
        name: التدريب شرح التقريب
  review:
    status: model-labelled

- id: iqd-al-laali-fi-al-qiraat-al-sab-al-awali
  name:
    ar: عقد اللآلي في القراءات السبع العوالي
    en: Iqd al-La'ali fi al-Qira'at al-Sab al-Awali
    translit: ʻIqd al-laʼālī fī al-qirāʼāt al-sabʻ al-ʻawālī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1152
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nahr-al-madd
  name:
    ar: النهر الماد
    en: al-Nahr al-Madd
    translit: al-Nahr al-mādd
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - تفسير النهر الماد
  ids:
    openiti: 0745AbuHayyanGharnati.TafsirNahrMadd
  note: The author's own abridgement of his al-Bahr al-Muhit.
  sources:
    - work: openiti
      at: 0745AbuHayyanGharnati.TafsirNahrMadd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulal-al-haliya
  name:
    ar: الحلل الحالية في أسانيد القراءات العالية
    en: al-Hulal al-Haliya fi Asanid al-Qira'at al-Aliya
    translit: al-Ḥulal al-ḥāliyah fī asānīd al-qirāʼāt al-ʻāliyah
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 1/688
      for:
        - author
      says:
        name: الحلل الحالية في أسانيد القراءة العالية
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-tibyan
  name:
    ar: خلاصة التبيان في علم المعاني والبيان
    en: Khulasat al-Tibyan fi Ilm al-Ma'ani wa-l-Bayan
    translit: Khulāṣat al-tibyān fī ʻilm al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kashf
      at: 1/717
      for:
        - author
      says:
        name: خلاصة التبيان في المعاني والبيان
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawfur-fi-tahrir-ahkam-ibn-usfur
  name:
    ar: الموفور في تحرير أحكام ابن عصفور
    en: al-Mawfur fi Tahrir Ahkam Ibn Usfur
    translit: al-Mawfūr fī taḥrīr aḥkām Ibn ʻUṣfūr
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1910
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-abyat-al-wafiya
  name:
    ar: الأبيات الوافية في علم القافية
    en: al-Abyat al-Wafiya fi Ilm al-Qafiya
    translit: al-Abyāt al-wāfiyah fī ʻilm al-qāfiyah
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kashf
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawd-al-basim-fi-qiraat-asim
  name:
    ar: الروض الباسم في قراءة عاصم
    en: al-Rawd al-Basim fi Qira'at Asim
    translit: al-Rawḍ al-bāsim fī qirāʼat ʻĀṣim
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 1/918
      for:
        - author
      says:
        name: الروض الباسم في
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahw-al-mulk
  name:
    ar: زهو الملك في نحو الترك
    en: Zahw al-Mulk fi Nahw al-Turk
    translit: Zahw al-mulk fī naḥw al-Turk
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/962
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mantiq-al-khurs
  name:
    ar: منطق الخرس في لسان الفرس
    en: Mantiq al-Khurs fi Lisan al-Furs
    translit: Manṭiq al-khurs fī lisān al-Furs
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1864
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-ghabash
  name:
    ar: نور الغبش في لسان الحبش
    en: Nur al-Ghabash fi Lisan al-Habash
    translit: Nūr al-ghabash fī lisān al-Ḥabash
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irtida-fi-al-dad-wa-al-za
  name:
    ar: الارتضاء في الضاد والظاء
    en: al-Irtida fi al-Dad wa-l-Za
    translit: al-Irtiḍāʼ fī al-ḍād wa-al-ẓāʼ
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-arabiyya-li-abi-hayyan-al-andalusi
  name:
    ar: التذكرة في العربية لأبي حيان الأندلسي
    en: al-Tadhkira fi al-Arabiyya li-Abi Hayyan al-Andalusi
    translit: al-Tadhkirah fī al-ʻArabīyah li-Abī Ḥayyān al-Andalusī
  genres:
    - grammar
  prominence: 2
  aliases:
    popular-name:
      - تذكرة النحاة
  sources:
    - work: kashf
      at: 1/393
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shadha-fi-masalat-kadha
  name:
    ar: الشذا في مسألة كذا
    en: al-Shadha fi Mas'alat Kadha
    translit: al-Shadhā fī masʼalat kadhā
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1028
      for:
        - name
        - author
    - work: hadiyya
      at: 2/153
      for:
        - author
      says:
        name: الشذا في مسألة
  review:
    status: model-labelled

- id: manhaj-al-salik
  name:
    ar: منهج السالك في الكلام على ألفية ابن مالك
    en: Manhaj al-Salik fi al-Kalam ala Alfiyyat Ibn Malik
    translit: Manhaj al-sālik fī al-kalām ʻalá Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: tdv
      at: ebu-hayyan-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamha-al-badriyya-fi-ilm-al-arabiyya
  name:
    ar: اللمحة البدرية في علم العربية
    en: al-Lamha al-Badriyya fi Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - اللمحة البدرية
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: tdv
      at: ebu-hayyan-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mubdi-fi-al-tasrif
  name:
    ar: المبدع في التصريف
    en: al-Mubdi fi al-Tasrif
  genres:
    - grammar
  prominence: 1
  relations:
    abridgement-of:
      - al-mumti-fi-al-tasrif
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: kashf
      at: 2/1580
      for:
        - author
      says:
        name: المبدع
    - work: tdv
      at: ebu-hayyan-el-endelusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-arkan-al-islam
  name:
    ar: الإعلام بأركان الإسلام
    en: al-I'lam bi-Arkan al-Islam
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 12/130
      for:
        - name
        - author
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: idah
      at: 1/101
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isfar-al-mulakhkhas
  name:
    ar: الإسفار الملخص من شرح سيبويه للصفار
    en: al-Isfar al-Mulakhkhas min Sharh Sibawayh li-l-Saffar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - author
    - work: kashf
      at: 1/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shadhra-al-dhahabiyya-fi-al-ulum-al-arabiyya
  name:
    ar: الشذرة الذهبية في العلوم العربية
    en: al-Shadhra al-Dhahabiyya fi al-Ulum al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - author
    - work: kashf
      at: 2/1028
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ighrab-fi-al-tasrif-wa-l-irab
  name:
    ar: نهاية الإغراب في التصريف والإعراب
    en: Nihayat al-Ighrab fi al-Tasrif wa-l-I'rab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - author
      says:
        name: نهاية الاعراب في علمي التصريف والاعراب
    - work: kashf
      at: 2/1986
      for:
        - author
      says:
        name: نهاية الإعراب في التصريف والإعراب
  review:
    status: model-labelled

- id: al-athir-fi-qiraat-ibn-kathir
  name:
    ar: الأثير في قراءة ابن كثير
    en: al-Athir fi Qira'at Ibn Kathir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: idah
      at: 1/24
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqrib-al-nai-fi-qiraat-al-kisai
  name:
    ar: تقريب النائي في قراءة الكسائي
    en: Taqrib al-Na'i fi Qira'at al-Kisa'i
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: idah
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muzn-al-hamir-fi-qiraat-ibn-amir
  name:
    ar: المزن الهامر في قراءة ابن عامر
    en: al-Muzn al-Hamir fi Qira'at Ibn Amir
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/471
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nathr-al-zahr-wa-nazm-al-zahr
  name:
    ar: نثر الزهر ونظم الزهر
    en: Nathr al-Zahr wa-Nazm al-Zahr
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/624
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafhat-al-misk-fi-sirat-al-turk
  name:
    ar: نفحة المسك في سيرة الترك
    en: Nafhat al-Misk fi Sirat al-Turk
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawafith-al-sihr-fi-damaith-al-shir
  name:
    ar: نوافث السحر في دمائث الشعر
    en: Nawafith al-Sihr fi Dama'ith al-Shi'r
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/682
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majani-al-hasr-fi-tarikh-ahl-al-asr
  name:
    ar: مجاني الهصر في تاريخ أهل العصر
    en: Majani al-Hasr fi Tarikh Ahl al-Asr
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1611
      for:
        - author
      says:
        name: محائز مجاني ... مر الحصر في تاريخ أهل العصر
  review:
    status: model-labelled

- id: ghayat-al-ihsan-fi-ilm-al-lisan
  name:
    ar: غاية الإحسان في علم اللسان
    en: Ghayat al-Ihsan fi Ilm al-Lisan
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1189
      for:
        - author
      says:
        name: غاية الإحسان
  review:
    status: model-labelled

- id: al-ramza-fi-qiraat-hamza
  name:
    ar: الرمزة في قراءة حمزة
    en: al-Ramza fi Qira'at Hamza
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 1/583
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fasl-fi-ahkam-al-fasl
  name:
    ar: الفصل في أحكام الفصل
    en: al-Fasl fi Ahkam al-Fasl
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - author
      says:
        name: الفضل في احكام الوصل
    - work: idah
      at: 2/199
      for:
        - author
  review:
    status: model-labelled

- id: al-makhbur-fi-lisan-al-yakhmur
  name:
    ar: المخبور في لسان اليخمور
    en: al-Makhbur fi Lisan al-Yakhmur
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/446
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nudar-fi-al-maslat-an-nudar
  name:
    ar: النضار في المسلاة عن نضار
    en: al-Nudar fi al-Maslat an Nudar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/153
      for:
        - name
        - author
    - work: idah
      at: 2/655
      for:
        - name
        - author
  review:
    status: model-labelled
