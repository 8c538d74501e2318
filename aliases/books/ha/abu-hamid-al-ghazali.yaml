- id: ihya-ulum-al-din
  name:
    ar: إحياء علوم الدين
    en: Ihya Ulum al-Din
    translit: Iḥyāʼ ʻulūm al-dīn
  genres:
    - piety
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الإحياء
      - إحياء العلوم
    popular-name:
      - Ihya
    english-title:
      - The Revival of the Religious Sciences
      - Revival of Religious Learnings
    english-gloss:
      - The Revival of the Sciences of Religion
      - The Revivification of the Religious Sciences
      - The Revival of Religious Knowledge
  translations:
    - language: fr
      title: Revivification des sciences de la religion
    - language: de
      title: Die Wiederbelebung der religiösen Wissenschaften
    - language: ru
      title: Возрождение религиозных наук
    - language: tr
      title: İhyâu Ulûmi'd-Dîn
    - language: id
      title: Menghidupkan Ilmu-ilmu Agama
    - language: ur
      title: احیاء العلوم
    - language: ur
      title: مذاق العارفین
  editions:
    - shamela: 9472
      publisher: دار المعرفة
      place: بيروت
      volumes: 4
    - publisher: دار المنهاج
      place: جدة
      year: 1432/2011
      volumes: 10
  ids:
    openiti: 0505Ghazali.IhyaCulumDin
  sources:
    - work: kashf
      at: 1/23
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_2998
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustasfa
  name:
    ar: المستصفى
    en: al-Mustasfa
    translit: al-Mustaṣfá
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    full-title:
      - المستصفى من علم الأصول
      - المستصفى في أصول الفقه
    english-gloss:
      - The Quintessence of the Science of Legal Principles
      - On Legal Theory of Muslim Jurisprudence
  translations:
    - language: tr
      title: İslâm Hukukunda Deliller ve Yorum Metodolojisi
  editions:
    - shamela: 5459
      editor: محمد عبد السلام عبد الشافي
      publisher: دار الكتب العلمية
      year: 1413/1993
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1322-1324
      volumes: 2
  ids:
    openiti: 0505Ghazali.Mustasfa
  sources:
    - work: kashf
      at: 2/1673
      for:
        - name
        - author
    - work: kahhala
      at: 11/266
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahafut-al-falasifa
  name:
    ar: تهافت الفلاسفة
    en: Tahafut al-Falasifa
    translit: Tahāfut al-falāsifah
  genres:
    - philosophy
    - creed
  prominence: 5
  aliases:
    english-title:
      - The Incoherence of the Philosophers
    english-gloss:
      - The Destruction of the Philosophers
      - The Collapse of the Philosophers
      - Destructio Philosophorum
  translations:
    - language: fr
      title: L'Incohérence des philosophes
    - language: tr
      title: Filozofların Tutarsızlığı
    - language: id
      title: Kerancuan Filsafat
    - language: ru
      title: Крушение позиций философов
  editions:
    - shamela: 11055
      editor: سليمان دنيا
      publisher: دار المعارف
      place: القاهرة
      volumes: 1
    - editor: Maurice Bouyges
      publisher: المطبعة الكاثوليكية
      place: بيروت
      year: 1927 CE
      volumes: 1
  ids:
    openiti: 0505Ghazali.Tahafut
  sources:
    - work: kashf
      at: 1/509
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-munqidh-min-al-dalal
  name:
    ar: المنقذ من الضلال
    en: al-Munqidh min al-Dalal
    translit: al-Munqidh min al-ḍalāl
  genres:
    - creed
    - sufism
  prominence: 4
  aliases:
    short-title:
      - المنقذ
    english-title:
      - Deliverance from Error
      - Al-Ghazali's Path to Sufism
      - The Confessions of Al Ghazzali
      - Freedom and Fulfillment
    english-gloss:
      - The Deliverer from Error
      - Rescuer from Error
  translations:
    - language: fr
      title: Erreur et délivrance
    - language: de
      title: Der Erretter aus dem Irrtum
    - language: tr
      title: Dalâletten Kurtuluş
    - language: ru
      title: Избавляющий от заблуждения
    - language: id
      title: Pembebas dari Kesesatan
  editions:
    - shamela: 9246
      publisher: دار الكتب الحديثة
  ids:
    openiti: 0505Ghazali.Munqidh
  sources:
    - work: kashf
      at: 2/1869
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidayat-al-hidaya
  name:
    ar: بداية الهداية
    en: Bidayat al-Hidaya
    translit: Bidāyat al-hidāyah
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - The Beginning of Guidance
    english-gloss:
      - The Commencement of Guidance
  translations:
    - language: tr
      title: Hidayet Rehberi
  editions:
    - shamela: 12718
      editor: محمد زينهم محمد عزب
      publisher: مكتبة مدبولي
      place: القاهرة
      year: 1413/1993
  ids:
    openiti: 0505Ghazali.BidayatHidaya
  sources:
    - work: kashf
      at: 1/228
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_4281
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtisad-fi-al-itiqad-al-ghazali
  name:
    ar: الاقتصاد في الاعتقاد
    en: al-Iqtisad fi al-I'tiqad
    translit: al-Iqtiṣād fī al-iʻtiqād
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Moderation in Belief
    english-gloss:
      - The Middle Path in Theology
      - The Golden Mean in Belief
  translations:
    - language: tr
      title: İtikadda Orta Yol
  editions:
    - shamela: 9217
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2004
      volumes: 1
  ids:
    openiti: 0505Ghazali.Iqtisad
  sources:
    - work: kashf
      at: 1/135
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasit-fi-al-madhhab
  name:
    ar: الوسيط في المذهب
    en: al-Wasit fi al-Madhhab
    translit: al-Wasīṭ fī al-madhhab
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوسيط
  editions:
    - shamela: 6128
      editor: أحمد محمود إبراهيم ومحمد محمد تامر
      publisher: دار السلام
      place: القاهرة
      year: 1417
      volumes: 7
  ids:
    openiti: 0505Ghazali.Wasit
  sources:
    - work: shamela
      at: "6128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-al-ghazali
  name:
    ar: الوجيز في فقه الإمام الشافعي
    en: al-Wajiz fi Fiqh al-Imam al-Shafi'i
    translit: al-Wajīz fī fiqh al-Imām al-Shāfiʻī
  role: abridger
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الوجيز
  relations:
    abridgement-of:
      - al-wasit-fi-al-madhhab
  note: "Shamela has no separate copy, but has a commentary on it: Fath al-Aziz."
  sources:
    - work: kashf
      at: 2/2002
      for:
        - author
    - work: zirikli
      at: الغزالي
      for:
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-asna
  name:
    ar: المقصد الأسنى
    en: al-Maqsad al-Asna
    translit: al-Maqṣad al-asná
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - المقصد الأسنى في شرح معاني أسماء الله الحسنى
      - المقصد الأسنى في شرح أسماء الله الحسنى
    english-title:
      - The Ninety-Nine Beautiful Names of God
    english-gloss:
      - The Best Means in Explaining God's Beautiful Names
      - The Noblest Aim
  editions:
    - shamela: 6465
      editor: بسام عبد الوهاب الجابي
      publisher: الجفان والجابي
      year: 1407/1987
  ids:
    openiti: 0505Ghazali.MaqsadAsna
  sources:
    - work: kashf
      at: 2/1805
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_1548
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-anwar
  name:
    ar: مشكاة الأنوار
    en: Mishkat al-Anwar
    translit: Mishkāt al-anwār
  genres:
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Niche of Lights
      - The Niche for Lights
  translations:
    - language: fr
      title: Le Tabernacle des lumières
    - language: de
      title: Die Nische der Lichter
    - language: tr
      title: Nurlar Âlemi
  editions:
    - shamela: 12421
      editor: أبو العلا عفيفي
      publisher: الدار القومية للطباعة والنشر
      place: القاهرة
  ids:
    openiti: 0505Ghazali.MishkatAnwar
  sources:
    - work: kashf
      at: 2/1694
      for:
        - name
        - author
    - work: fihrist
      at: work_6822
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kimiya-al-saada
  name:
    ar: كيمياء السعادة
    en: Kimiya al-Sa'ada
    translit: Kīmiyāʼ al-saʻādah
  language: fa
  genres:
    - piety
    - sufism
  prominence: 4
  aliases:
    popular-name:
      - كيمياي سعادت
      - Kimiya-yi Sa'adat
    english-title:
      - The Alchemy of Happiness
    english-gloss:
      - The Alchemy of Felicity
      - The Alchemy of Bliss
  translations:
    - language: fr
      title: L'Alchimie du bonheur
    - language: de
      title: Das Elixier der Glückseligkeit
    - language: tr
      title: Kimyâ-yı Saâdet
    - language: ru
      title: Эликсир счастья
    - language: id
      title: Kimia Kebahagiaan
    - language: ur
      title: کیمیائے سعادت
  editions:
    - shamela: 9261
  ids:
    openiti: 0505Ghazali.KimiyaSacada
  note: Shamela's row is the short Arabic treatise of this title, which is far briefer than the Persian book.
  sources:
    - work: kashf
      at: 2/1533
      for:
        - name
        - author
    - work: fihrist
      at: work_20476
      for:
        - author
  review:
    status: model-labelled

- id: jawahir-al-quran
  name:
    ar: جواهر القرآن
    en: Jawahir al-Qur'an
    translit: Jawāhir al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    english-title:
      - The Jewels of the Qur'an
    english-gloss:
      - Gems of the Quran
  editions:
    - shamela: 9883
      editor: محمد رشيد رضا القباني
      publisher: دار إحياء العلوم
      place: بيروت
      year: 1406/1986
      volumes: 1
  ids:
    openiti: 0505Ghazali.JawahirQuran
  sources:
    - work: kashf
      at: 1/615
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mizan-al-amal
  name:
    ar: ميزان العمل
    en: Mizan al-Amal
    translit: Mīzān al-ʻamal
  genres:
    - piety
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Criterion of Action
      - The Balance of Action
      - The Scale of Action
  translations:
    - language: de
      title: Das Kriterium des Handelns
    - language: fr
      title: Critère de l'action
  editions:
    - shamela: 9264
      editor: سليمان دنيا
      publisher: دار المعارف
      year: 1964 CE
  ids:
    openiti: 0505Ghazali.MizanCamal
  sources:
    - work: kashf
      at: 2/1918
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miyar-al-ilm
  name:
    ar: معيار العلم في فن المنطق
    en: Mi'yar al-Ilm
    translit: Miʻyār al-ʻilm fī fann al-manṭiq
  genres:
    - logic
  prominence: 3
  aliases:
    short-title:
      - معيار العلم
    english-gloss:
      - The Standard of Knowledge
      - The Criterion of Knowledge in the Art of Logic
  translations:
    - language: tr
      title: İlmin Ölçütü
  editions:
    - shamela: 26575
      editor: سليمان دنيا
      publisher: دار المعارف
      year: 1961 CE
  ids:
    openiti: 0505Ghazali.MicyarCilm
  sources:
    - work: kashf
      at: 2/1744
      for:
        - author
  review:
    status: model-labelled

- id: fadaih-al-batiniyya
  name:
    ar: فضائح الباطنية
    en: Fada'ih al-Batiniyya
    translit: Faḍāʼiḥ al-Bāṭinīyah
  genres:
    - sects
  prominence: 3
  aliases:
    popular-name:
      - المستظهري
    english-gloss:
      - The Infamies of the Batinites
      - The Scandals of the Esotericists
  translations:
    - language: tr
      title: Bâtınîliğin İçyüzü
    - language: de
      title: Streitschrift des Gazali gegen die Batinijja-Sekte
  editions:
    - shamela: 6554
      editor: عبد الرحمن بدوي
      publisher: مؤسسة دار الكتب الثقافية
      place: الكويت
  ids:
    openiti: 0505Ghazali.Fadaih
  sources:
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_571
      for:
        - name
        - author
    - work: shamela
      at: "6554"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mankhul
  name:
    ar: المنخول من تعليقات الأصول
    en: al-Mankhul
  genres:
    - usul-al-fiqh
  prominence: 2
  aliases:
    short-title:
      - المنخول
  editions:
    - shamela: 3960
      editor: محمد حسن هيتو
      publisher: دار الفكر المعاصر
      place: بيروت
      year: 1419/1998
  ids:
    openiti: 0505Ghazali.Mankhul
  sources:
    - work: openiti
      at: 0505Ghazali.Mankhul
      for:
        - author
    - work: shamela
      at: "3960"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibr-al-masbuk
  name:
    ar: التبر المسبوك في نصيحة الملوك
    en: al-Tibr al-Masbuk
  attribution: disputed
  attribution_note: Its second part is generally held not to be al-Ghazali's.
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - التبر المسبوك
      - نصيحة الملوك
    english-title:
      - Counsel for Kings
  editions:
    - shamela: 4129
      editor: أحمد شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1409/1988
  ids:
    openiti: 0505Ghazali.TibrMasbuk
  sources:
    - work: kashf
      at: 2/1958
      for:
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawaid-al-aqaid-al-ghazali
  name:
    ar: قواعد العقائد
    en: Qawa'id al-Aqa'id
    translit: Qawāʻid al-ʻaqāʼid
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Principles of the Creed
      - The Foundations of the Articles of Faith
  editions:
    - shamela: 6397
      editor: موسى محمد علي
      publisher: عالم الكتب
      year: 1405/1985
  relations:
    part-of:
      - ihya-ulum-al-din
  ids:
    openiti: 0505Ghazali.QawacidCaqaid
  sources:
    - work: kashf
      at: 2/1358
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayyuha-al-walad
  name:
    ar: أيها الولد
    en: Ayyuha al-Walad
    translit: Ayyuhā al-walad
  genres:
    - piety
  prominence: 4
  aliases:
    english-title:
      - Letter to a Disciple
      - Dear Beloved Son
    english-gloss:
      - O Son
      - O Youth
      - O My Child
  translations:
    - language: fr
      title: Lettre au disciple
    - language: de
      title: O Kind!
    - language: tr
      title: Ey Oğul
    - language: id
      title: Wahai Anakku
  sources:
    - work: kashf
      at: 1/216
      for:
        - name
        - author
    - work: fihrist
      at: work_560
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-abidin
  name:
    ar: منهاج العابدين
    en: Minhaj al-Abidin
    translit: Minhāj al-ʻābidīn
  attribution: disputed
  attribution_note: The attribution to al-Ghazali has been doubted since Ibn Arabi.
  genres:
    - piety
    - sufism
  prominence: 3
  aliases:
    full-title:
      - منهاج العابدين إلى جنة رب العالمين
    english-title:
      - The Path of the Worshipful Servants
    english-gloss:
      - The Path of the Worshippers
      - The Way of the Worshippers
  translations:
    - language: tr
      title: Âbidler Yolu
    - language: de
      title: Der Pfad der Gottesdiener
  ids:
    openiti: 0505Ghazali.MinhajCabidin
  sources:
    - work: kashf
      at: 2/1876
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_21229
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maqasid-al-falasifa
  name:
    ar: مقاصد الفلاسفة
    en: Maqasid al-Falasifa
    translit: Maqāṣid al-falāsifah
  genres:
    - philosophy
  prominence: 3
  aliases:
    english-gloss:
      - The Aims of the Philosophers
      - The Intentions of the Philosophers
      - The Doctrines of the Philosophers
  translations:
    - language: tr
      title: Felsefenin Temel İlkeleri
  ids:
    openiti: 0505Ghazali.MaqasidFalasifa
  sources:
    - work: kashf
      at: 2/1780
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faysal-al-tafriqa
  name:
    ar: فيصل التفرقة بين الإسلام والزندقة
    en: Faysal al-Tafriqa
    translit: Fayṣal al-tafriqah bayna al-Islām wa-al-zandaqah
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - فيصل التفرقة
    english-title:
      - On the Boundaries of Theological Tolerance in Islam
    english-gloss:
      - The Decisive Criterion for Distinguishing Islam from Masked Infidelity
  translations:
    - language: de
      title: Über Rechtgläubigkeit und religiöse Toleranz
    - language: tr
      title: İslâm'da Müsamaha
  sources:
    - work: kashf
      at: 2/1304
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iljam-al-awamm
  name:
    ar: إلجام العوام عن علم الكلام
    en: Iljam al-Awamm
    translit: Iljām al-ʻawāmm ʻan ʻilm al-kalām
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - إلجام العوام
    english-title:
      - A Return to Purity in Creed
    english-gloss:
      - Restraining the Common People from the Science of Theology
  sources:
    - work: kashf
      at: 1/148
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-fi-usul-al-din-al-ghazali
  name:
    ar: الأربعين في أصول الدين
    en: al-Arba'in fi Usul al-Din
    translit: al-Arbaʻīn fī uṣūl al-dīn
  genres:
    - piety
    - creed
  prominence: 3
  aliases:
    english-title:
      - The Forty Principles of the Religion
    english-gloss:
      - The Forty Foundations of Religion
  translations:
    - language: tr
      title: Dinde Kırk Prensip
  review:
    status: model-labelled

- id: shifa-al-ghalil-al-ghazali
  name:
    ar: شفاء الغليل في بيان الشبه والمخيل ومسالك التعليل
    en: Shifa al-Ghalil
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 17827
      editor: حمد الكبيسي
      publisher: مطبعة الإرشاد
      place: بغداد
      year: 1390/1971
  ids:
    openiti: 0505Ghazali.ShifaGhalil
  sources:
    - work: kashf
      at: 2/1051
      for:
        - author
  review:
    status: model-labelled

- id: asnaf-al-maghrurin
  name:
    ar: أصناف المغرورين
    en: Asnaf al-Maghrurin
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - الكشف والتبيين في غرور الخلق أجمعين
  editions:
    - shamela: 9198
      editor: عبد اللطيف عاشور
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0505Ghazali.AsnafMaghrurin
  sources:
    - work: idah
      at: 2/370
      for:
        - author
  review:
    status: model-labelled

- id: mihakk-al-nazar
  name:
    ar: محك النظر
    en: Mihakk al-Nazar
  genres:
    - logic
  prominence: 2
  aliases:
    full-title:
      - محك النظر في المنطق
  editions:
    - shamela: 26538
      editor: أحمد فريد المزيدي
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0505Ghazali.MahkNazar
  sources:
    - work: kashf
      at: 2/1616
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maarij-al-quds-fi-madarij-marifat-al-nafs
  name:
    ar: معارج القدس في مدارج معرفة النفس
    en: Ma'arij al-Quds fi Madarij Ma'rifat al-Nafs
  attribution: disputed
  attribution_note: Scholars differ over whether al-Ghazali wrote it.
  genres:
    - philosophy
  prominence: 2
  aliases:
    short-title:
      - معارج القدس
  editions:
    - shamela: 6494
      publisher: دار الآفاق الجديدة
      place: بيروت
      year: 1975 CE
  ids:
    openiti: 0505Ghazali.MacarijQuds
  sources:
    - work: hadiyya
      at: 2/81
      says:
        author: ابن الهبارية
    - work: zirikli
      at: الغزالي
      for:
        - author
  review:
    status: model-labelled

- id: al-madnun-bihi
  name:
    ar: المضنون به على غير أهله
    en: al-Madnun Bihi ala Ghayr Ahlihi
    translit: al-Maḍnūn bihi ʻalá ghayr ahlihi
  attribution: disputed
  attribution_note: Scholars since Ibn al-Salah have disagreed over whether it is his.
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_5237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-fakhira
  name:
    ar: الدرة الفاخرة في كشف علوم الآخرة
    en: al-Durra al-Fakhira fi Kashf Ulum al-Akhira
    translit: al-Durrah al-fākhirah fī kashf ʻulūm al-ākhirah
  attribution: disputed
  attribution_note: Some modern scholars doubt that it is his.
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/742
      for:
        - name
        - author
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
    - work: fihrist
      at: work_4147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-imla-an-ishkalat-al-ihya
  name:
    ar: الإملاء عن إشكالات الإحياء
    en: al-Imla an Ishkalat al-Ihya
    translit: al-Imlāʼ ʻan ishkālāt al-Iḥyāʼ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: zirikli
      at: الغزالي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-al-jamil
  name:
    ar: الرد الجميل
    en: al-Radd al-Jamil
    translit: al-Radd al-jamīl
  attribution: disputed
  attribution_note: Modern scholars disagree over whether it is his.
  genres:
    - sects
  prominence: 2
  ids:
    openiti: 0505Ghazali.RaddJamil
  sources:
    - work: openiti
      at: 0505Ghazali.RaddJamil
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-alamayn
  name:
    ar: سر العالمين
    en: Sirr al-Alamayn
    translit: Sirr al-ʻālamayn
  attribution: spurious
  attribution_note: Most scholars hold that it is not his.
  genres:
    - governance
  prominence: 2
  ids:
    openiti: 0505Ghazali.SirrCalamin
  sources:
    - work: openiti
      at: 0505Ghazali.SirrCalamin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maarif-al-aqliyya
  name:
    ar: المعارف العقلية
    en: al-Ma'arif al-Aqliyya
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1724
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unqud-al-mukhtasar-wa-naqawat-al-mutasar
  name:
    ar: عنقود المختصر ونقاوة المعتصر
    en: Unqud al-Mukhtasar wa-Naqawat al-Mu'tasar
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1174
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ghawr-fi-masail-al-dawr
  name:
    ar: غاية الغور في مسائل الدور
    en: Ghayat al-Ghawr fi Masa'il al-Dawr
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madnun-al-saghir
  name:
    ar: المضنون الصغير
    en: al-Madnun al-Saghir
  attribution: disputed
  attribution_note: The treatise is ascribed to al-Ghazali, but the ascription is disputed.
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: fihrist
      at: work_10179
      for:
        - name
        - author
  review:
    status: model-labelled
