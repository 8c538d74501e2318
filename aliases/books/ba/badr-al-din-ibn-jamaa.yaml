- id: tadhkirat-al-sami
  name:
    ar: تذكرة السامع والمتكلم في أدب العالم والمتعلم
    en: Tadhkirat al-Sami wa-l-Mutakallim
    translit: Tadhkirat al-sāmiʻ wa-al-mutakallim fī adab al-ʻālim wa-al-mutaʻallim
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - تذكرة السامع والمتكلم
      - تذكرة السامع
  editions:
    - shamela: 151180
      editor: محمد هاشم الندوي
      publisher: دائرة المعارف العثمانية
      year: 1354
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.TadhkiratSamic
  sources:
    - work: kashf
      at: 1/386
      for:
        - author
    - work: idah
      at: 1/274
      for:
        - author
    - work: hadiyya
      at: 2/148
      for:
        - author
    - work: kahhala
      at: 8/201
      for:
        - author
  review:
    status: model-labelled

- id: tahrir-al-ahkam-ibn-jamaa
  name:
    ar: تحرير الأحكام في تدبير أهل الإسلام
    en: Tahrir al-Ahkam fi Tadbir Ahl al-Islam
  genres:
    - governance
  prominence: 2
  editions:
    - shamela: 9685
      publisher: دار الثقافة
      place: الدوحة
      year: 1408/1988
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.TahrirAhkam
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - author
    - work: kahhala
      at: 8/201
      for:
        - author
  review:
    status: model-labelled

- id: idah-al-dalil-fi-qat-hujaj-ahl-al-tatil
  name:
    ar: إيضاح الدليل في قطع حجج أهل التعطيل
    en: Idah al-Dalil fi Qat Hujaj Ahl al-Ta'til
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6547
      editor: وهبي سليمان غاوجي الألباني
      publisher: دار السلام
      year: 1410/1990
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.IdahDalil
  sources:
    - work: idah
      at: 1/155
      for:
        - name
        - author
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: kahhala
      at: 8/201
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-al-tusaiyya
  name:
    ar: الأحاديث التساعية
    en: al-Ahadith al-Tusa'iyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29617
      editor: عبد الجواد خلف
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.AhadithTusaciyya
  sources:
    - work: shamela
      at: "29617"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-rawi
  name:
    ar: المنهل الروي في مختصر علوم الحديث النبوي
    en: al-Manhal al-Rawi
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - المنهل الروي
  editions:
    - shamela: 5959
      editor: محيي الدين عبد الرحمن رمضان
      publisher: دار الفكر
      place: دمشق
      year: 1406
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.ManhalRawi
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - author
    - work: kahhala
      at: 8/201
      for:
        - author
  review:
    status: model-labelled

- id: tanqih-al-munazara-fi-tashih-al-mukhabara
  name:
    ar: تنقيح المناظرة في تصحيح المخابرة
    en: Tanqih al-Munazara fi Tashih al-Mukhabara
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10103
      editor: عبد السلام بن سالم بن رجاء السحيمي
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.TanqihMunazara
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-maani-fi-al-mutashabih-min-al-mathani
  name:
    ar: كشف المعاني في المتشابه من المثاني
    en: Kashf al-Ma'ani fi al-Mutashabih min al-Mathani
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 1403
      editor: عبد الجواد خلف
      publisher: دار الوفاء
      place: المنصورة
      year: 1410/1990
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.KashfMacani
  sources:
    - work: idah
      at: 2/367
      for:
        - author
    - work: hadiyya
      at: 2/148
      for:
        - author
  review:
    status: model-labelled

- id: al-muqtass-fi-fawaid-tikrar-al-qisas
  name:
    ar: المقتص في فوائد تكرار القصص
    en: al-Muqtass fi Fawa'id Tikrar al-Qisas
    translit: al-Muqtaṣṣ fī fawāʼid tikrār al-qiṣaṣ
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1793
      for:
        - author
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 2/547
      for:
        - name
        - author
    - work: tdv
      at: ibn-cemaa-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-laiha
  name:
    ar: الفوائد اللائحة من سورة الفاتحة
    en: al-Fawa'id al-La'iha min Surat al-Fatiha
    translit: al-Fawāʼid al-lāʼiḥah min Sūrat al-Fātiḥah
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 2/209
      for:
        - name
        - author
    - work: tdv
      at: ibn-cemaa-bedreddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghurar-al-tibyan
  name:
    ar: غرر التبيان في من لم يسم في القرآن
    en: Ghurar al-Tibyan fi man Lam Yusamma fi al-Qur'an
    translit: Ghurar al-tibyān fī man lam yusamma fī al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0733IbnJamacaBadrDinHamawi.GhurarTibyan
  sources:
    - work: tdv
      at: ibn-cemaa-bedreddin
      for:
        - name
        - author
    - work: openiti
      at: 0733IbnJamacaBadrDinHamawi.GhurarTibyan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masalik-fi-ulum-al-manasik
  name:
    ar: المسالك في علوم المناسك
    en: al-Masalik fi Ulum al-Manasik
    translit: al-Masālik fī ʻulūm al-manāsik
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1663
      for:
        - author
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajnid-al-ajnad-wa-jihat-al-jihad
  name:
    ar: تجنيد الأجناد وجهات الجهاد
    en: Tajnid al-Ajnad wa-Jihat al-Jihad
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 1/229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hujjat-al-suluk-fi-muhadat-al-muluk
  name:
    ar: حجة السلوك في مهاداة الملوك
    en: Hujjat al-Suluk fi Muhadat al-Muluk
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 1/393
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghumma-fi-ahkam-ahl-al-dhimma
  name:
    ar: كشف الغمة في أحكام أهل الذمة
    en: Kashf al-Ghumma fi Ahkam Ahl al-Dhimma
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 2/362
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mustanad-al-ajnad-fi-alat-al-jihad
  name:
    ar: مستند الأجناد في آلات الجهاد
    en: Mustanad al-Ajnad fi Alat al-Jihad
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 2/478
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taa-fi-fadilat-al-jamaa
  name:
    ar: الطاعة في فضيلة الجماعة
    en: al-Ta'a fi Fadilat al-Jama'a
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/148
      for:
        - name
        - author
    - work: idah
      at: 2/76
      for:
        - name
        - author
  review:
    status: model-labelled
