- id: al-mujam-al-kabir
  name:
    ar: المعجم الكبير
    en: al-Mu'jam al-Kabir
    translit: al-Muʻjam al-kabīr
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الكبير
      - الطبراني في الكبير
    english-gloss:
      - The Great Mu'jam
      - The Large Mu'jam
  editions:
    - shamela: 1733
      editor: حمدي السلفي
      publisher: مكتبة ابن تيمية
      place: القاهرة
      volumes: 25
      canonical: true
      reason: The usually cited edition; the other rows hold only volumes recovered later.
    - shamela: 1353
      supplement: true
    - shamela: 1428
      year: 1427/2006
      supplement: true
  ids:
    openiti: 0360Tabarani.MucjamKabir
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-al-awsat
  name:
    ar: المعجم الأوسط
    en: al-Mu'jam al-Awsat
    translit: al-Muʻjam al-awsaṭ
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الأوسط
      - الطبراني في الأوسط
    english-gloss:
      - The Middle Mu'jam
  editions:
    - shamela: 28171
      editor: أبو معاذ طارق بن عوض الله بن محمد وأبو الفضل عبد المحسن بن إبراهيم الحسيني
      publisher: دار الحرمين
      place: القاهرة
      year: 1415/1995
      volumes: 10
      canonical: true
      reason: The only row with the whole book; the others hold parts of it.
    - shamela: 541
      editor: محمود محمد محمد عمارة السعدني
    - shamela: 232
      editor: محمد فوزي محمد السعدني
  ids:
    openiti: 0360Tabarani.MucjamAwsat
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mujam-al-saghir
  name:
    ar: المعجم الصغير
    en: al-Mu'jam al-Saghir
    translit: al-Muʻjam al-ṣaghīr
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    popular-name:
      - معجم الطبراني الصغير
  editions:
    - shamela: 13068
      editor: محمد شكور محمود الحاج أمرير
      publisher: المكتب الإسلامي
      year: 1405/1985
      volumes: 2
  ids:
    openiti: 0360Tabarani.MucjamSaghir
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musnad-al-shamiyyin
  name:
    ar: مسند الشاميين
    en: Musnad al-Shamiyyin
    translit: Musnad al-Shāmīyīn
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13162
      editor: حمدي بن عبد المجيد السلفي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1405/1984
      volumes: 4
  ids:
    openiti: 0360Tabarani.MusnadShamiyyin
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - author
  review:
    status: model-labelled

- id: al-dua-al-tabarani
  name:
    ar: كتاب الدعاء
    en: Kitab al-Du'a
  genres:
    - hadith-collections
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13016
      editor: مصطفى عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1413
  ids:
    openiti: 0360Tabarani.Duca
  sources:
    - work: kahhala
      at: 4/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: makarim-al-akhlaq-al-tabarani
  name:
    ar: مكارم الأخلاق
    en: Makarim al-Akhlaq
  genres:
    - piety
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9324
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1409/1989
  ids:
    openiti: 0360Tabarani.MakarimAkhlaq
  sources:
    - work: openiti
      at: 0360Tabarani.MakarimAkhlaq
      for:
        - author
    - work: shamela
      at: "9324"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahadith-allati-saqatat-min-matbu-al-mujam-al-awsat
  name:
    ar: الأحاديث التي سقطت من مطبوع المعجم الأوسط
    en: al-Ahadith allati Saqatat min Matbu al-Mu'jam al-Awsat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 602
  relations:
    part-of:
      - al-mujam-al-awsat
  review:
    status: model-labelled

- id: al-ahadith-al-tiwal
  name:
    ar: الأحاديث الطوال
    en: al-Ahadith al-Tiwal
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12989
      editor: حمدي بن عبد المجيد السلفي
      publisher: مكتبة الزهراء
      place: الموصل
      year: 1404/1983
  ids:
    openiti: 0360Tabarani.AhadithTiwal
  sources:
    - work: shamela
      at: "12989"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awail-al-tabarani
  name:
    ar: الأوائل
    en: al-Awa'il
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13002
      editor: محمد شكور بن محمود الحاجي أمرير
      publisher: مؤسسة الرسالة
      year: 1403
  ids:
    openiti: 0360Tabarani.Awail
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
    - work: kahhala
      at: 4/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ziyadat-fi-kitab-al-jud-wa-al-sakha
  name:
    ar: الزيادات في كتاب الجود والسخاء
    en: al-Ziyadat fi Kitab al-Jud wa-l-Sakha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26743
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1423/2003
  ids:
    openiti: 0360Tabarani.ZiyadatFiJudWaSakha
  sources:
    - work: openiti
      at: 0360Tabarani.ZiyadatFiJudWaSakha
      for:
        - author
    - work: shamela
      at: "26743"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-ma-intaqa-ibn-mardawayh-ala-al-tabarani
  name:
    ar: جزء فيه ما انتقى ابن مردويه على الطبراني
    en: Juz fihi Ma Intaqa Ibn Mardawayh ala al-Tabarani
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26474
      editor: بدر بن عبد الله البدر
      publisher: مكتبة أضواء السلف
      year: 1420/2000
  sources:
    - work: shamela
      at: "26474"
      for:
        - author
  review:
    status: model-labelled

- id: hadith-al-dabb-al-tabarani
  name:
    ar: حديث الضب الذي تكلم بين يدي النبي
    en: Hadith al-Dabb
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 28925
      editor: عبد الله ضيف الله العامري
      publisher: دار الريان
      place: دبي
  ids:
    openiti: 0360Tabarani.HadithDabb
  sources:
    - work: openiti
      at: 0360Tabarani.HadithDabb
      for:
        - author
    - work: shamela
      at: "28925"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: turuq-hadith-man-kadhaba-alayya-mutaammidan
  name:
    ar: طرق حديث من كذب علي متعمدا
    en: Turuq Hadith Man Kadhaba alayya Muta'ammidan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13130
      editor: علي حسن علي عبد الحميد وهشام إسماعيل السقا
      publisher: المكتب الإسلامي
      year: 1410
  ids:
    openiti: 0360Tabarani.TuruqHadithManKadhdhabaCalayya
  sources:
    - work: openiti
      at: 0360Tabarani.TuruqHadithManKadhdhabaCalayya
      for:
        - author
    - work: shamela
      at: "13130"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadl-al-ramy-wa-talimihi
  name:
    ar: فضل الرمي وتعليمه
    en: Fadl al-Ramy wa-Ta'limihi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8239
      editor: محمد بن حسن بن أحمد الغماري
      year: 1419
  ids:
    openiti: 0360Tabarani.FadailRamy
  sources:
    - work: hadiyya
      at: 1/396
      for:
        - author
  review:
    status: model-labelled

- id: fadl-ashr-dhi-al-hijja
  name:
    ar: فضل عشر ذي الحجة
    en: Fadl Ashr Dhi al-Hijja
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12745
      editor: أبو عبد الله عمار بن سعيد تمالت الجزائري
      publisher: مكتبة العمرين العلمية
      place: الشارقة
  sources:
    - work: shamela
      at: "12745"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: man-ismuhu-ata-min-ruwat-al-hadith
  name:
    ar: من اسمه عطاء من رواة الحديث
    en: Man Ismuhu Ata min Ruwat al-Hadith
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12864
      editor: أبو إسماعيل هشام بن إسماعيل السقا
      publisher: دار عالم الكتب للطباعة والنشر
      place: الرياض
      year: 1405/1985
  ids:
    openiti: 0360Tabarani.ManIsmuhCata
  sources:
    - work: openiti
      at: 0360Tabarani.ManIsmuhCata
      for:
        - author
    - work: shamela
      at: "12864"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-al-tabarani
  name:
    ar: دلائل النبوة للطبراني
    en: Dala'il al-Nubuwwa li-l-Tabarani
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 4/253
      for:
        - name
        - author
    - work: hadiyya
      at: 1/396
      for:
        - name
        - author
  review:
    status: model-labelled
