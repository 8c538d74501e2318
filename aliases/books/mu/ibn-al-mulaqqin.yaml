- id: al-badr-al-munir
  name:
    ar: البدر المنير في تخريج الأحاديث والآثار الواقعة في الشرح الكبير
    en: al-Badr al-Munir
    translit: al-Badr al-munīr fī takhrīj al-aḥādīth wa-al-āthār al-wāqiʻah fī al-Sharḥ al-kabīr
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - البدر المنير
  editions:
    - shamela: 5922
      editor: مصطفى أبو الغيط وعبد الله بن سليمان وياسر بن كمال
      publisher: دار الهجرة
      place: الرياض
      year: 1425/2004
      volumes: 9
  relations:
    study-of:
      - fath-al-aziz
  ids:
    openiti: 0804IbnMulaqqin.BadrMunir
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - author
  review:
    status: model-labelled

- id: al-tawdih-ibn-al-mulaqqin
  name:
    ar: التوضيح لشرح الجامع الصحيح
    en: al-Tawdih li-Sharh al-Jami al-Sahih
    translit: al-Tawḍīḥ li-sharḥ al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 13252
      publisher: دار النوادر
      place: دمشق
      year: 1429/2008
      volumes: 36
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0804IbnMulaqqin.Tawdih
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-fawaid-umdat-al-ahkam
  name:
    ar: الإعلام بفوائد عمدة الأحكام
    en: al-I'lam bi-Fawa'id Umdat al-Ahkam
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 13769
      editor: عبد العزيز بن أحمد بن محمد المشيقح
      publisher: دار العاصمة
      year: 1417/1997
      volumes: 11
  relations:
    commentary-on:
      - umdat-al-ahkam
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-awliya
  name:
    ar: طبقات الأولياء
    en: Tabaqat al-Awliya
  genres:
    - biography
    - sufism
  prominence: 2
  editions:
    - shamela: 1347
      publisher: مكتبة الخانجي
      place: القاهرة
      year: 1415/1994
  ids:
    openiti: 0804IbnMulaqqin.TabaqatAwliya
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-al-mulaqqin
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa-l-Naza'ir
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 18192
      editor: مصطفى محمود الأزهري
      publisher: دار ابن القيم
      place: الرياض
      year: 1431/2010
      volumes: 2
  ids:
    openiti: 0804IbnMulaqqin.Ashbah
  sources:
    - work: shamela
      at: "18192"
      for:
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-al-fiqh-al-shafii
  name:
    ar: التذكرة في الفقه الشافعي
    en: al-Tadhkira fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 1
  editions:
    - shamela: 21553
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1427/2006
  ids:
    openiti: 0804IbnMulaqqin.TadhkiraFiFiqhShafici
  sources:
    - work: openiti
      at: 0804IbnMulaqqin.TadhkiraFiFiqhShafici
      for:
        - author
    - work: shamela
      at: "21553"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-fi-ulum-al-hadith
  name:
    ar: التذكرة في علوم الحديث
    en: al-Tadhkira fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 23640
      editor: علي حسن عبد الحميد
      publisher: دار عمار
      place: عمّان
      year: 1408/1988
  ids:
    openiti: 0804IbnMulaqqin.TadhkiraFiCulumHadith
  sources:
    - work: kashf
      at: 1/392
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-mudhhab
  name:
    ar: العقد المذهب في طبقات حملة المذهب
    en: al-Iqd al-Mudhhab
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 16664
      editor: أيمن نصر الأزهري وسيد مهني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1997
      volumes: 1
  ids:
    openiti: 0804IbnMulaqqin.CiqdMudhhab
  sources:
    - work: kashf
      at: 2/1152
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: kahhala
      at: 7/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muin-ala-tafahhum-al-arbain
  name:
    ar: المعين على تفهم الأربعين
    en: al-Mu'in ala Tafahhum al-Arba'in
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 17745
      editor: دغش بن شبيب العجمي
      publisher: مكتبة أهل الأثر
      place: حولي
      year: 1433/2012
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0804IbnMulaqqin.Mucin
  sources:
    - work: shamela
      at: "17745"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-ulum-al-hadith
  name:
    ar: المقنع في علوم الحديث
    en: al-Muqni fi Ulum al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5976
      editor: عبد الله بن يوسف الجديع
      publisher: دار فواز
      year: 1413
      volumes: 2
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0804IbnMulaqqin.MuqnicFiCulumHadith
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-muhtaj-ila-adillat-al-minhaj
  name:
    ar: تحفة المحتاج إلى أدلة المنهاج
    en: Tuhfat al-Muhtaj ila Adillat al-Minhaj
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 5911
      editor: عبد الله بن سعاف اللحياني
      publisher: دار حراء
      place: مكة المكرمة
      year: 1406
      volumes: 2
  relations:
    study-of:
      - minhaj-al-talibin
  ids:
    openiti: 0804IbnMulaqqin.TuhfatMuhtaj
  sources:
    - work: openiti
      at: 0804IbnMulaqqin.TuhfatMuhtaj
      for:
        - author
    - work: shamela
      at: "5911"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-muhtaj
  name:
    ar: تذكرة المحتاج إلى أحاديث المنهاج
    en: Tadhkirat al-Muhtaj
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 9569
      editor: حمدي عبد المجيد السلفي
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1994 CE
  relations:
    study-of:
      - minhaj-al-wusul
  ids:
    openiti: 0804IbnMulaqqin.TadhkiratMuhtaj
  sources:
    - work: openiti
      at: 0804IbnMulaqqin.TadhkiratMuhtaj
      for:
        - author
    - work: shamela
      at: "9569"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-al-awliya
  name:
    ar: حدائق الأولياء
    en: Hada'iq al-Awliya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1330
      editor: السيد يوسف أحمد
      publisher: دار الكتب العلمية
      place: بيروت
      year: 2009 CE
      volumes: 2
  sources:
    - work: shamela
      at: "1330"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-badr-al-munir
  name:
    ar: خلاصة البدر المنير
    en: Khulasat al-Badr al-Munir
  role: abridger
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 21104
      publisher: مكتبة الرشد
      year: 1410/1989
      volumes: 2
  relations:
    abridgement-of:
      - al-badr-al-munir
  ids:
    openiti: 0804IbnMulaqqin.KhulasatBadrMunir
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ujalat-al-muhtaj
  name:
    ar: عجالة المحتاج إلى توجيه المنهاج
    en: Ujalat al-Muhtaj
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 20561
      editor: عز الدين هشام بن عبد الكريم البدراني
      publisher: دار الكتاب
      place: إربد
      year: 1421/2001
      volumes: 4
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0804IbnMulaqqin.CujalatMuhtaj
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-sul-fi-khasais-al-rasul
  name:
    ar: غاية السول في خصائص الرسول
    en: Ghayat al-Sul fi Khasa'is al-Rasul
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 6588
      editor: عبد الله بحر الدين عبد الله
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1414/1993
  ids:
    openiti: 0804IbnMulaqqin.GhayatSul
  sources:
    - work: kashf
      at: 2/1192
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-talkhis-al-dhahabi
  name:
    ar: مختصر تلخيص الذهبي لمستدرك الحاكم
    en: Mukhtasar Talkhis al-Dhahabi
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 96551
      publisher: دار العاصمة
      place: الرياض
      year: 1411
      volumes: 8
  relations:
    study-of:
      - al-mustadrak
  ids:
    openiti: 0804IbnMulaqqin.MustadrakDhahabi
  sources:
    - work: shamela
      at: "96551"
      for:
        - author
  review:
    status: model-labelled

- id: jam-al-jawami-li-ibn-al-mulaqqin
  name:
    ar: جمع الجوامع لابن الملقن
    en: Jam al-Jawami li-Ibn al-Mulaqqin
    translit: Jamʻ al-jawāmiʻ li-Ibn al-Mulaqqin
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/598
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-irtiyab
  name:
    ar: إيضاح الارتياب في معرفة ما يشتبه ويتصحف من الأسماء والأنساب
    en: Idah al-Irtiyab fi Ma'rifat ma Yashtabihu wa-Yatasahhafu min al-Asma wa-l-Ansab
    translit: Īḍāḥ al-irtiyāb fī maʻrifat mā yashtabihu wa-yataṣaḥḥafu min al-asmāʼ wa-al-ansāb
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: idah
      at: 1/153
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mulakkin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-ila-ma-waqaa
  name:
    ar: الإشارات إلى ما وقع في المنهاج من الأسماء والأماكن واللغات
    en: al-Isharat ila ma Waqa'a fi al-Minhaj min al-Asma wa-l-Amakin wa-l-Lughat
    translit: al-Ishārāt ilá mā waqaʻa fī al-Minhāj min al-asmāʼ wa-al-amākin wa-al-lughāt
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - author
      says:
        name: الإشارات إلى ما وقع في المنهاج من الأسماء والمعاني واللغات
    - work: kahhala
      at: 7/297
      for:
        - author
      says:
        name: الإشارات إلى ما وقع في المنهاج للنووي من الأسماء والمعاني واللغات
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashih-al-hawi-li-ibn-al-mulaqqin
  name:
    ar: تصحيح الحاوي لابن الملقن
    en: Tashih al-Hawi li-Ibn al-Mulaqqin
    translit: Taṣḥīḥ al-Ḥāwī li-Ibn al-Mulaqqin
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-tamassu-ilayhi-al-haja
  name:
    ar: ما تمس إليه الحاجة على سنن ابن ماجه
    en: Ma Tamassu Ilayhi al-Haja ala Sunan Ibn Majah
    translit: Mā tamassu ilayhi al-ḥājah ʻalá Sunan Ibn Mājah
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sunan-ibn-majah
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
    - work: tdv
      at: ibnul-mulakkin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-jawahir
  name:
    ar: درر الجواهر في مناقب الشيخ عبد القادر
    en: Durar al-Jawahir fi Manaqib al-Shaykh Abd al-Qadir
    translit: Durar al-jawāhir fī manāqib al-Shaykh ʻAbd al-Qādir
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/747
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikmal-tahdhib-al-kamal-li-ibn-al-mulaqqin
  name:
    ar: إكمال تهذيب الكمال لابن الملقن
    en: Ikmal Tahdhib al-Kamal li-Ibn al-Mulaqqin
    translit: Ikmāl Tahdhīb al-Kamāl li-Ibn al-Mulaqqin
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-udda-fi-marifat-rijal-al-umda
  name:
    ar: العدة في معرفة رجال العمدة
    en: al-Udda fi Ma'rifat Rijal al-Umda
    translit: al-ʻUddah fī maʻrifat rijāl al-ʻUmdah
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1129
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-qudat-misr-li-ibn-al-mulaqqin
  name:
    ar: أخبار قضاة مصر لابن الملقن
    en: Akhbar Qudat Misr li-Ibn al-Mulaqqin
    translit: Akhbār quḍāt Miṣr li-Ibn al-Mulaqqin
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-kitab-allah-al-aziz
  name:
    ar: غريب كتاب الله العزيز
    en: Gharib Kitab Allah al-Aziz
    translit: Gharīb Kitāb Allāh al-ʻazīz
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: ابن الملقن
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uqud-al-kimam-fi-mutaalliqat-al-hammam
  name:
    ar: عقود الكمام في متعلقات الحمام
    en: Uqud al-Kimam fi Muta'alliqat al-Hammam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: kashf
      at: 2/1156
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-muhaddithin-ibn-al-mulaqqin
  name:
    ar: طبقات المحدثين لابن الملقن
    en: Tabaqat al-Muhaddithin li-Ibn al-Mulaqqin
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/791
      for:
        - name
        - author
    - work: kashf
      at: 2/1106
      for:
        - name
        - author
  review:
    status: model-labelled
