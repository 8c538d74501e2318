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
      publisher: دار الهجرة
  relations:
    study-of:
      - fath-al-aziz
  ids:
    openiti: 0804IbnMulaqqin.BadrMunir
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
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0804IbnMulaqqin.Tawdih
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
  relations:
    commentary-on:
      - umdat-al-ahkam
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
  ids:
    openiti: 0804IbnMulaqqin.TabaqatAwliya
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-al-mulaqqin
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 18192
      editor: الأزهري
  ids:
    openiti: 0804IbnMulaqqin.Ashbah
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
  ids:
    openiti: 0804IbnMulaqqin.TadhkiraFiFiqhShafici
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
      publisher: دار عمار
  ids:
    openiti: 0804IbnMulaqqin.TadhkiraFiCulumHadith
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
  ids:
    openiti: 0804IbnMulaqqin.CiqdMudhhab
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
      editor: دغش
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0804IbnMulaqqin.Mucin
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
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0804IbnMulaqqin.MuqnicFiCulumHadith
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
  relations:
    study-of:
      - minhaj-al-talibin
  ids:
    openiti: 0804IbnMulaqqin.TuhfatMuhtaj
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
  relations:
    study-of:
      - minhaj-al-wusul
  ids:
    openiti: 0804IbnMulaqqin.TadhkiratMuhtaj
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
  review:
    status: model-labelled

- id: khulasat-al-badr-al-munir
  name:
    ar: خلاصة البدر المنير
    en: Khulasat al-Badr al-Munir
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 21104
      publisher: مكتبة الرشد
  relations:
    abridgement-of:
      - al-badr-al-munir
  ids:
    openiti: 0804IbnMulaqqin.KhulasatBadrMunir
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
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0804IbnMulaqqin.CujalatMuhtaj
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
  ids:
    openiti: 0804IbnMulaqqin.GhayatSul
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
  relations:
    study-of:
      - al-mustadrak
  ids:
    openiti: 0804IbnMulaqqin.MustadrakDhahabi
  review:
    status: model-labelled
