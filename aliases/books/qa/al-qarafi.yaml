- id: al-furuq-al-qarafi
  name:
    ar: الفروق
    en: al-Furuq
    translit: al-Furūq
  genres:
    - legal-maxims
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - أنوار البروق في أنواء الفروق
    english-gloss:
      - The Book of Legal Distinctions
  editions:
    - shamela: 2215
      publisher: عالم الكتب
      volumes: 4
  ids:
    openiti: 0684ShihabDinQarafi.Furuq
  sources:
    - work: kashf
      at: 1/186
      for:
        - author
    - work: zirikli
      at: القرافي
      for:
        - author
  review:
    status: model-labelled

- id: al-dhakhira-al-qarafi
  name:
    ar: الذخيرة
    en: al-Dhakhira
    translit: al-Dhakhīrah
  genres:
    - maliki-fiqh
  prominence: 3
  editions:
    - shamela: 1717
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1994 CE
      volumes: 14
  ids:
    openiti: 0684ShihabDinQarafi.Dhakhira
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
    - work: zirikli
      at: القرافي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-fusul
  name:
    ar: تنقيح الفصول في علم الأصول
    en: Tanqih al-Fusul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - تنقيح الفصول
  editions:
    - shamela: 30170
  sources:
    - work: kashf
      at: 1/499
      for:
        - author
    - work: hadiyya
      at: 1/99
      for:
        - author
    - work: fihrist
      at: work_11148
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-tanqih-al-fusul
  name:
    ar: شرح تنقيح الفصول
    en: Sharh Tanqih al-Fusul
    translit: Sharḥ Tanqīḥ al-fuṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 21813
      editor: طه عبد الرؤوف سعد
      publisher: شركة الطباعة الفنية المتحدة
      year: 1393/1973
      canonical: true
      reason: The complete text; the other row is a thesis edition of one part.
    - shamela: 9879
  relations:
    commentary-on:
      - tanqih-al-fusul
  ids:
    openiti: 0684ShihabDinQarafi.SharhTanqih
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - author
    - work: zirikli
      at: القرافي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihkam-fi-tamyiz-al-fatawa
  name:
    ar: الإحكام في تمييز الفتاوى عن الأحكام وتصرفات القاضي والإمام
    en: al-Ihkam fi Tamyiz al-Fatawa an al-Ahkam
    translit: al-Iḥkām fī tamyīz al-fatāwá ʻan al-aḥkām wa-taṣarrufāt al-qāḍī wa-al-imām
  genres:
    - usul-al-fiqh
    - governance
  prominence: 3
  aliases:
    short-title:
      - الإحكام في تمييز الفتاوى عن الأحكام
    english-title:
      - The Criterion for Distinguishing Legal Opinions from Judicial Rulings and the Administrative Acts of Judges and Rulers
  editions:
    - shamela: 14218
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1416/1995
  ids:
    openiti: 0684ShihabDinQarafi.IhkamFiTamyizFatawa
  sources:
    - work: kashf
      at: 1/21
      for:
        - author
    - work: hadiyya
      at: 1/99
      for:
        - author
    - work: zirikli
      at: القرافي
      for:
        - author
  review:
    status: model-labelled

- id: nafais-al-usul
  name:
    ar: نفائس الأصول في شرح المحصول
    en: Nafa'is al-Usul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - نفائس الأصول
  editions:
    - shamela: 14280
      editor: عادل أحمد عبد الموجود وعلي محمد معوض
      publisher: مكتبة نزار مصطفى الباز
      place: مكة المكرمة
      year: 1416/1995
      volumes: 9
  relations:
    commentary-on:
      - al-mahsul-al-razi
  ids:
    openiti: 0684ShihabDinQarafi.NafaisUsul
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - author
  review:
    status: model-labelled

- id: al-umniyya-fi-idrak-al-niyya
  name:
    ar: الأمنية في إدراك النية
    en: al-Umniyya fi Idrak al-Niyya
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 6245
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0684ShihabDinQarafi.Umniyya
  sources:
    - work: idah
      at: 1/127
      for:
        - name
        - author
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-manzum-fi-al-khusus-wa-al-umum
  name:
    ar: العقد المنظوم في الخصوص والعموم
    en: al-Iqd al-Manzum fi al-Khusus wa-l-Umum
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 20860
      editor: أحمد الختم عبد الله
      publisher: المكتبة المكية
      year: 1420/1999
      volumes: 2
  ids:
    openiti: 0684ShihabDinQarafi.CiqdManzum
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-tafri
  name:
    ar: شرح التفريع
    en: Sharh al-Tafri
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 30159
  relations:
    commentary-on:
      - al-tafri-ibn-al-jallab
  review:
    status: model-labelled

- id: al-ajwiba-al-fakhira
  name:
    ar: الأجوبة الفاخرة عن الأسئلة الفاجرة
    en: al-Ajwiba al-Fakhira an al-As'ila al-Fajira
    translit: al-Ajwibah al-fākhirah ʻan al-asʼilah al-fājirah
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 1/11
      for:
        - name
        - author
    - work: hadiyya
      at: 1/99
      for:
        - author
      says:
        name: الأجوبة الفاخرة على الأسئلة الفاجرة
    - work: zirikli
      at: القرافي
      for:
        - author
      says:
        name: الأجوبة الفاخرة في الرد على الأسئلة الفاجرة
    - work: tdv
      at: karafi-sehabeddin
      for:
        - name
        - author
    - work: fihrist
      at: work_4313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-yawaqit-fi-ahkam-al-mawaqit
  name:
    ar: اليواقيت في أحكام المواقيت
    en: al-Yawaqit fi Ahkam al-Mawaqit
    translit: al-Yawāqīt fī aḥkām al-mawāqīt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
    - work: idah
      at: 2/732
      for:
        - name
        - author
    - work: zirikli
      at: القرافي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtimalat-al-marjuha
  name:
    ar: الاحتمالات المرجوحة
    en: al-Ihtimalat al-Marjuha
    translit: al-Iḥtimālāt al-marjūḥah
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khasais-li-al-qarafi
  name:
    ar: الخصائص للقرافي
    en: al-Khasa'is li-l-Qarafi
    translit: al-Khaṣāʼiṣ lil-Qarāfī
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: القرافي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istighna-fi-ahkam-al-istithna
  name:
    ar: الاستغناء في أحكام الاستثناء
    en: al-Istighna fi Ahkam al-Istithna
    translit: al-Istighnāʼ fī aḥkām al-istithnāʼ
  genres:
    - usul-al-fiqh
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/99
      for:
        - name
        - author
    - work: idah
      at: 1/72
      for:
        - name
        - author
  review:
    status: model-labelled
