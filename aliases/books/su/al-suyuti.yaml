- id: al-itqan
  name:
    ar: الإتقان في علوم القرآن
    en: al-Itqan fi Ulum al-Quran
    translit: al-Itqān fī ʻulūm al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 5
  aliases:
    short-title:
      - الإتقان
    english-title:
      - The Perfect Guide to the Sciences of the Qur'an
    english-gloss:
      - Precision in the Sciences of the Quran
      - Mastery in the Quranic Sciences
  translations:
    - language: fr
      title: Le Parfait Manuel des sciences coraniques
    - language: tr
      title: Kur'an İlimleri Ansiklopedisi
    - language: ru
      title: Совершенство в коранических науках
  editions:
    - shamela: 11728
  ids:
    openiti: 0911Suyuti.Itqan
  review:
    status: model-labelled

- id: al-durr-al-manthur
  name:
    ar: الدر المنثور في التفسير بالمأثور
    en: al-Durr al-Manthur
    translit: al-Durr al-manthūr fī al-tafsīr bi-al-maʼthūr
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - الدر المنثور
    popular-name:
      - تفسير الدر المنثور
      - تفسير السيوطي
    english-gloss:
      - The Scattered Pearls
  translations:
    - language: ur
      title: تفسیر در منثور
  editions:
    - shamela: 12884
      publisher: دار الفكر
  ids:
    openiti: 0911Suyuti.DurrManthur
  review:
    status: model-labelled

- id: tadrib-al-rawi
  name:
    ar: تدريب الراوي في شرح تقريب النواوي
    en: Tadrib al-Rawi
    translit: Tadrīb al-rāwī fī sharḥ Taqrīb al-Nawāwī
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - تدريب الراوي
    english-gloss:
      - The Training of the Narrator
      - Training the Transmitter
  editions:
    - shamela: 9329
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار طيبة
  relations:
    commentary-on:
      - al-taqrib-wa-al-taysir
  ids:
    openiti: 0911Suyuti.TadribRawi
  review:
    status: model-labelled

- id: al-jami-al-saghir-al-suyuti
  name:
    ar: الجامع الصغير في أحاديث البشير النذير
    en: al-Jami al-Saghir
    translit: al-Jāmiʻ al-ṣaghīr fī aḥādīth al-bashīr al-nadhīr
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    short-title:
      - الجامع الصغير
    popular-name:
      - الجامع الصغير وزيادته
    english-gloss:
      - The Small Compendium
      - The Lesser Collection
  editions:
    - shamela: 21659
  relations:
    selection-from:
      - jam-al-jawami-al-suyuti
  ids:
    openiti: 0911Suyuti.JamicSaghir
  review:
    status: model-labelled

- id: jam-al-jawami-al-suyuti
  name:
    ar: جمع الجوامع
    en: Jam al-Jawami
    translit: Jamʻ al-jawāmiʻ
  genres:
    - hadith-collections
  prominence: 3
  aliases:
    popular-name:
      - الجامع الكبير
  editions:
    - shamela: 127677
  ids:
    openiti: 0911Suyuti.JamicKabir
  review:
    status: model-labelled

- id: jami-al-ahadith-al-suyuti
  name:
    ar: جامع الأحاديث
    en: Jami al-Ahadith
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 1438
  note: A modern arrangement of al-Suyuti's hadith compendia.
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-al-suyuti
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
    translit: al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 4
  aliases:
    full-title:
      - الأشباه والنظائر في قواعد وفروع فقه الشافعية
    english-gloss:
      - Resemblances and Similitudes
      - Similarities and Parallels
  editions:
    - shamela: 21719
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.Ashbah
  review:
    status: model-labelled

- id: tarikh-al-khulafa
  name:
    ar: تاريخ الخلفاء
    en: Tarikh al-Khulafa
    translit: Tārīkh al-khulafāʼ
  genres:
    - history
  prominence: 4
  aliases:
    english-title:
      - History of the Caliphs
      - The History of the Khalifahs Who Took the Right Way
    english-gloss:
      - The History of the Khalifas
  translations:
    - language: tr
      title: Halifeler Tarihi
    - language: id
      title: Sejarah Para Khalifah
  editions:
    - shamela: 11997
      editor: إبراهيم صالح
      canonical: true
      reason: A critical edition.
    - shamela: 30181
      editor: عبد الحميد
    - shamela: 30183
      editor: عكاوي
    - shamela: 30182
      publisher: الباز
    - shamela: 11995
      publisher: المنهاج
  ids:
    openiti: 0911Suyuti.TarikhKhulafa
  review:
    status: model-labelled

- id: lubab-al-nuqul
  name:
    ar: لباب النقول في أسباب النزول
    en: Lubab al-Nuqul
    translit: Lubāb al-nuqūl fī asbāb al-nuzūl
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - لباب النقول
  translations:
    - language: id
      title: Sebab Turunnya Ayat Al-Qur'an
  editions:
    - shamela: 2247
  review:
    status: model-labelled

- id: al-hawi-lil-fatawi
  name:
    ar: الحاوي للفتاوي
    en: al-Hawi lil-Fatawi
    translit: al-Ḥāwī lil-fatāwī
  genres:
    - fatwas
  prominence: 3
  aliases:
    popular-name:
      - فتاوى السيوطي
  editions:
    - shamela: 21723
      publisher: دار الفكر
  ids:
    openiti: 0911Suyuti.HawiLiFatawi
  review:
    status: model-labelled

- id: al-khasais-al-kubra
  name:
    ar: الخصائص الكبرى
    en: al-Khasa'is al-Kubra
    translit: al-Khaṣāʼiṣ al-kubrá
  genres:
    - sira
  prominence: 3
  aliases:
    full-title:
      - كفاية الطالب اللبيب في خصائص الحبيب
  editions:
    - shamela: 6590
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.KhasaisKubra
  review:
    status: model-labelled

- id: al-muzhir
  name:
    ar: المزهر في علوم اللغة وأنواعها
    en: al-Muzhir
    translit: al-Muzhir fī ʻulūm al-lughah wa-anwāʻihā
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - المزهر
    english-gloss:
      - The Luminous Work concerning the Sciences of Language
  editions:
    - shamela: 6936
      editor: فؤاد علي منصور
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.MuzhirFiCulumLugha
  review:
    status: model-labelled

- id: ham-al-hawami
  name:
    ar: همع الهوامع في شرح جمع الجوامع
    en: Ham al-Hawami
    translit: Hamʻ al-hawāmiʻ fī sharḥ Jamʻ al-jawāmiʻ
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - همع الهوامع
  editions:
    - shamela: 6975
      editor: عبد الحميد هنداوي
      publisher: المكتبة التوفيقية
  ids:
    openiti: 0911Suyuti.HamcHawamic
  review:
    status: model-labelled

- id: al-iqtirah-al-suyuti
  name:
    ar: الاقتراح في أصول النحو
    en: al-Iqtirah fi Usul al-Nahw
    translit: al-Iqtirāḥ fī uṣūl al-naḥw
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - الاقتراح
  editions:
    - shamela: 14246
      publisher: القلم
      canonical: true
      reason: One of two printings of about equal length.
    - shamela: 95692
      publisher: البيروتي
  ids:
    openiti: 0911Suyuti.Iqtirah
  review:
    status: model-labelled

- id: bughyat-al-wuah
  name:
    ar: بغية الوعاة في طبقات اللغويين والنحاة
    en: Bughyat al-Wu'ah
    translit: Bughyat al-wuʻāh fī ṭabaqāt al-lughawīyīn wa-al-nuḥāh
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - بغية الوعاة
  editions:
    - shamela: 6744
      editor: محمد أبو الفضل إبراهيم
      publisher: المكتبة العصرية
  ids:
    openiti: 0911Suyuti.BughyatWucat
  review:
    status: model-labelled

- id: husn-al-muhadara
  name:
    ar: حسن المحاضرة في تاريخ مصر والقاهرة
    en: Husn al-Muhadara
    translit: Ḥusn al-muḥāḍarah fī tārīkh Miṣr wa-al-Qāhirah
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - حسن المحاضرة
  editions:
    - shamela: 3283
      editor: محمد أبو الفضل إبراهيم
      publisher: دار إحياء الكتب العربية
  ids:
    openiti: 0911Suyuti.HusnMuhadara
  review:
    status: model-labelled

- id: al-laali-al-masnua
  name:
    ar: اللآلئ المصنوعة في الأحاديث الموضوعة
    en: al-La'ali al-Masnu'a
    translit: al-Laʼāliʼ al-maṣnūʻah fī al-aḥādīth al-mawḍūʻah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - اللآلئ المصنوعة
  editions:
    - shamela: 6062
      publisher: دار الكتب العلمية
  relations:
    abridgement-of:
      - al-mawduat-ibn-al-jawzi
  ids:
    openiti: 0911Suyuti.LaaliMasnuca
  review:
    status: model-labelled

- id: alfiyyat-al-suyuti
  name:
    ar: ألفية السيوطي في علم الحديث
    en: Alfiyyat al-Suyuti
    translit: Alfīyat al-Suyūṭī fī ʻilm al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - ألفية السيوطي
    full-title:
      - نظم الدرر في علم الأثر
  editions:
    - shamela: 1089
      editor: القاسم
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 10483
      editor: الفحل
  ids:
    openiti: 0911Suyuti.AlfiyyaFiCilmHadith
  review:
    status: model-labelled

- id: tanwir-al-hawalik
  name:
    ar: تنوير الحوالك شرح موطأ مالك
    en: Tanwir al-Hawalik
    translit: Tanwīr al-ḥawālik sharḥ Muwaṭṭaʼ Mālik
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - تنوير الحوالك
  editions:
    - shamela: 5757
      publisher: المكتبة التجارية الكبرى
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0911Suyuti.TanwirHawalik
  review:
    status: model-labelled

- id: al-dibaj-ala-sahih-muslim
  name:
    ar: الديباج على صحيح مسلم بن الحجاج
    en: al-Dibaj ala Sahih Muslim
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح السيوطي على مسلم
  editions:
    - shamela: 1712
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0911Suyuti.DibajCalaMuslim
  review:
    status: model-labelled

- id: tabaqat-al-huffaz-al-suyuti
  name:
    ar: طبقات الحفاظ
    en: Tabaqat al-Huffaz
    translit: Ṭabaqāt al-ḥuffāẓ
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 5823
      publisher: دار الكتب العلمية
  relations:
    abridgement-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0911Suyuti.TabaqatHuffaz
  review:
    status: model-labelled

- id: tabaqat-al-mufassirin-al-suyuti
  name:
    ar: طبقات المفسرين
    en: Tabaqat al-Mufassirin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 6234
      editor: علي محمد عمر
      publisher: مكتبة وهبة
  ids:
    openiti: 0911Suyuti.TabaqatMufassirin
  review:
    status: model-labelled

- id: sharh-al-sudur-al-suyuti
  name:
    ar: شرح الصدور بشرح حال الموتى والقبور
    en: Sharh al-Sudur
    translit: Sharḥ al-ṣudūr bi-sharḥ ḥāl al-mawtá wa-al-qubūr
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - شرح الصدور
  translations:
    - language: tr
      title: Kabir Âlemi
  editions:
    - shamela: 6485
      editor: عبد المجيد طعمة حلبي
      publisher: دار المعرفة
  ids:
    openiti: 0911Suyuti.SharhSudur
  review:
    status: model-labelled

- id: uqud-al-juman-al-suyuti
  name:
    ar: عقود الجمان في علم المعاني والبيان
    en: Uqud al-Juman
    translit: ʻUqūd al-jumān fī ʻilm al-maʻānī wa-al-bayān
  genres:
    - rhetoric
  prominence: 3
  aliases:
    short-title:
      - عقود الجمان
  editions:
    - shamela: 97803
      editor: عبد الحميد ضحا
      publisher: دار الإمام مسلم
  relations:
    versification-of:
      - talkhis-al-miftah
  ids:
    openiti: 0911Suyuti.CuqudJuman
  review:
    status: model-labelled

- id: miftah-al-janna-al-suyuti
  name:
    ar: مفتاح الجنة في الاحتجاج بالسنة
    en: Miftah al-Janna
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - مفتاح الجنة
  editions:
    - shamela: 4864
      publisher: الجامعة الإسلامية
  ids:
    openiti: 0911Suyuti.MiftahJanna
  review:
    status: model-labelled

- id: al-habaik
  name:
    ar: الحبائك في أخبار الملائك
    en: al-Haba'ik fi Akhbar al-Mala'ik
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - الحبائك
    english-title:
      - Angels in Islam
  editions:
    - shamela: 21944
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.Habaik
  review:
    status: model-labelled

- id: al-bahja-al-mardiyya-al-suyuti
  name:
    ar: البهجة المرضية في شرح الألفية
    en: al-Bahja al-Mardiyya
    translit: al-Bahjah al-marḍīyah fī sharḥ al-Alfīyah
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - البهجة المرضية
    popular-name:
      - شرح السيوطي على ألفية ابن مالك
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: uqud-al-zabarjad
  name:
    ar: عقود الزبرجد على مسند الإمام أحمد
    en: Uqud al-Zabarjad
  genres:
    - hadith-commentary
    - grammar
  prominence: 2
  aliases:
    short-title:
      - عقود الزبرجد
  editions:
    - shamela: 14299
      editor: القضاة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 23077
      editor: حسن موسى الشاعر
  relations:
    commentary-on:
      - musnad-ahmad
  ids:
    openiti: 0911Suyuti.CuqudZabarjad
  review:
    status: model-labelled

- id: mutarak-al-aqran
  name:
    ar: معترك الأقران في إعجاز القرآن
    en: Mu'tarak al-Aqran
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - معترك الأقران
  editions:
    - shamela: 1417
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.MuctarakAqran
  review:
    status: model-labelled

- id: al-iklil-al-suyuti
  name:
    ar: الإكليل في استنباط التنزيل
    en: al-Iklil fi Istinbat al-Tanzil
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 1385
      editor: سيف الدين عبد القادر الكاتب
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.Iklil
  review:
    status: model-labelled

- id: qut-al-mughtadhi
  name:
    ar: قوت المغتذي على جامع الترمذي
    en: Qut al-Mughtadhi
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - قوت المغتذي
  editions:
    - shamela: 7562
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  ids:
    openiti: 0911Suyuti.QutMughtadhi
  review:
    status: model-labelled

- id: hashiyat-al-suyuti-ala-al-nasai
  name:
    ar: حاشية السيوطي على سنن النسائي
    en: Hashiyat al-Suyuti ala Sunan al-Nasa'i
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    full-title:
      - زهر الربى على المجتبى
  editions:
    - shamela: 360
  relations:
    gloss-on:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: al-durar-al-muntathira
  name:
    ar: الدرر المنتثرة في الأحاديث المشتهرة
    en: al-Durar al-Muntathira
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الدرر المنتثرة
  editions:
    - shamela: 21542
      editor: محمد بن لطفي الصباغ
      publisher: عمادة شؤون المكتبات
  ids:
    openiti: 0911Suyuti.DurarMuntathira
  review:
    status: model-labelled

- id: al-haya-al-saniyya
  name:
    ar: الهيئة السنية في الهيئة السنية
    en: al-Hay'a al-Saniyya
  genres:
    - other-sciences
  prominence: 1
  aliases:
    popular-name:
      - أسرار الكون
  editions:
    - shamela: 209
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.AsrarKawn
  review:
    status: model-labelled

- id: asma-al-mudallisin
  name:
    ar: أسماء المدلسين
    en: Asma al-Mudallisin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5
      editor: محمود محمد محمود حسن نصار
      publisher: دار الجيل
  ids:
    openiti: 0911Suyuti.AsmaMudallisin
  review:
    status: model-labelled

- id: anshab-al-kuthub-fi-ansab-al-kutub
  name:
    ar: أنشاب الكثب في أنساب الكتب
    en: Anshab al-Kuthub fi Ansab al-Kutub
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 30158
  review:
    status: model-labelled

- id: unmudhaj-al-labib
  name:
    ar: أنموذج اللبيب في خصائص الحبيب
    en: Unmudhaj al-Labib
  genres:
    - sira
  prominence: 2
  aliases:
    popular-name:
      - الخصائص الصغرى
  editions:
    - shamela: 12824
  relations:
    abridgement-of:
      - al-khasais-al-kubra
  ids:
    openiti: 0911Suyuti.UnmudhajLabib
  review:
    status: model-labelled

- id: itmam-al-diraya
  name:
    ar: إتمام الدراية لقراء النقاية
    en: Itmam al-Diraya
  genres:
    - compendia
  prominence: 2
  editions:
    - shamela: 10733
      editor: إبراهيم العجوز
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.ItmamDiraya
  review:
    status: model-labelled

- id: isaf-al-mubatta
  name:
    ar: إسعاف المبطأ برجال الموطأ
    en: Is'af al-Mubatta
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5849
      publisher: المكتبة التجارية الكبرى
  relations:
    study-of:
      - al-muwatta
  ids:
    openiti: 0911Suyuti.IscafMubatta
  review:
    status: model-labelled

- id: ifadat-al-khabar-bi-nassihi
  name:
    ar: إفادة الخبر بنصه في زيادة العمر ونقصه
    en: Ifadat al-Khabar bi-Nassihi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 37466
      publisher: دار ماجد عسيري
  ids:
    openiti: 0911Suyuti.IfadatKhabar
  review:
    status: model-labelled

- id: al-arbaun-min-riwayat-malik-an-nafi
  name:
    ar: الأربعون من رواية مالك عن نافع
    en: al-Arba'un min Riwayat Malik an Nafi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 29569
  ids:
    openiti: 0911Suyuti.ArbacunaMinRiwayatMalikCanNafic
  review:
    status: model-labelled

- id: al-alghaz-al-nahwiyya
  name:
    ar: الألغاز النحوية
    en: al-Alghaz al-Nahwiyya
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - الطراز في الألغاز
  editions:
    - shamela: 29729
      publisher: المكتبة الأزهرية للتراث
  ids:
    openiti: 0911Suyuti.TirazFiAlghaz
  review:
    status: model-labelled

- id: al-itba-al-suyuti
  name:
    ar: الإتباع
    en: al-Itba
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6935
  ids:
    openiti: 0911Suyuti.Ittibac
  review:
    status: model-labelled

- id: al-izdihar-fi-ma-aqadahu-al-shuara
  name:
    ar: الازدهار في ما عقده الشعراء من الأحاديث والآثار
    en: al-Izdihar fi ma Aqadahu al-Shu'ara
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 733
  ids:
    openiti: 0911Suyuti.Izdihar
  review:
    status: model-labelled

- id: al-bahr-alladhi-zakhar
  name:
    ar: البحر الذي زخر في شرح ألفية الأثر
    en: al-Bahr alladhi Zakhar
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 7729
      editor: الأندونوسي
  relations:
    commentary-on:
      - alfiyyat-al-suyuti
  review:
    status: model-labelled

- id: al-tabarri-min-maarrat-al-maarri
  name:
    ar: التبري من معرة المعري
    en: al-Tabarri min Ma'arrat al-Ma'arri
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 781
  ids:
    openiti: 0911Suyuti.TabarriMinMacarratMacarri
  review:
    status: model-labelled

- id: al-tatrif-fi-al-tashif
  name:
    ar: التطريف في التصحيف
    en: al-Tatrif fi al-Tashif
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6001
      editor: علي حسين البواب
      publisher: دار الفائز
  ids:
    openiti: 0911Suyuti.Tatrif
  review:
    status: model-labelled

- id: al-tawshih-sharh-al-jami-al-sahih
  name:
    ar: التوشيح شرح الجامع الصحيح
    en: al-Tawshih Sharh al-Jami al-Sahih
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18176
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0911Suyuti.Tawshih
  review:
    status: model-labelled

- id: al-rawd-al-aniq-fi-fadl-al-siddiq
  name:
    ar: الروض الأنيق في فضل الصديق
    en: al-Rawd al-Aniq fi Fadl al-Siddiq
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 194
  ids:
    openiti: 0911Suyuti.RawdAniqFiFadlSiddiq
  review:
    status: model-labelled

- id: al-ziyadat-ala-al-mawduat
  name:
    ar: الزيادات على الموضوعات
    en: al-Ziyadat ala al-Mawdu'at
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    popular-name:
      - ذيل اللآلئ المصنوعة
  editions:
    - shamela: 18315
  relations:
    continuation-of:
      - al-laali-al-masnua
  ids:
    openiti: 0911Suyuti.ZiyadatCalaMawducat
  review:
    status: model-labelled

- id: al-shamarikh-fi-ilm-al-tarikh
  name:
    ar: الشماريخ في علم التاريخ
    en: al-Shamarikh fi Ilm al-Tarikh
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 7650
      editor: عبد الرحمن حسن محمود
      publisher: مكتبة الآداب
  ids:
    openiti: 0911Suyuti.Shamarikh
  review:
    status: model-labelled

- id: al-ghurar-fi-fadail-umar
  name:
    ar: الغرر في فضائل عمر
    en: al-Ghurar fi Fada'il Umar
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 193
  ids:
    openiti: 0911Suyuti.GhurarFiFadailCumar
  review:
    status: model-labelled

- id: al-fanid-fi-halawat-al-asanid
  name:
    ar: الفانيد في حلاوة الأسانيد
    en: al-Fanid fi Halawat al-Asanid
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17739
  ids:
    openiti: 0911Suyuti.Fanid
  review:
    status: model-labelled

- id: al-luma-fi-asbab-wurud-al-hadith
  name:
    ar: اللمع في أسباب ورود الحديث
    en: al-Luma fi Asbab Wurud al-Hadith
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - أسباب ورود الحديث
  editions:
    - shamela: 976
  ids:
    openiti: 0911Suyuti.LumacFiAsbabHadith
  review:
    status: model-labelled

- id: al-luma-fi-tahqiq-al-raka
  name:
    ar: اللمعة في تحقيق الركعة لإدراك الجمعة
    en: al-Lum'a fi Tahqiq al-Rak'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6253
  ids:
    openiti: 0911Suyuti.LumcaFiTahqiq
  review:
    status: model-labelled

- id: al-muhadarat-wa-al-muhawarat
  name:
    ar: المحاضرات والمحاورات
    en: al-Muhadarat wa-l-Muhawarat
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9099
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0911Suyuti.Muhadarat
  review:
    status: model-labelled

- id: al-madraj-ila-al-mudraj
  name:
    ar: المدرج إلى المدرج
    en: al-Madraj ila al-Mudraj
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 5955
      editor: صبحي البدري السامرائي
      publisher: الدار السلفية
  ids:
    openiti: 0911Suyuti.MadrajIlaMudraj
  review:
    status: model-labelled

- id: al-muhadhdhab-fima-waqaa-fi-al-quran-min-al-muarrab
  name:
    ar: المهذب فيما وقع في القرآن من المعرب
    en: al-Muhadhdhab fima Waqa'a fi al-Quran min al-Mu'arrab
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 26097
      editor: التهامي الراجي الهاشمي
      publisher: مطبعة فضالة
  ids:
    openiti: 0911Suyuti.MuhadhdhabFimaWaqaca
  review:
    status: model-labelled

- id: al-wafiyya-bi-ikhtisar-al-alfiyya
  name:
    ar: الوفية باختصار الألفية
    en: al-Wafiyya bi-Ikhtisar al-Alfiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 105
  relations:
    abridgement-of:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: buzugh-al-hilal
  name:
    ar: بزوغ الهلال في الخصال الموجبة للظلال
    en: Buzugh al-Hilal
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 213
  relations:
    abridgement-of:
      - tamhid-al-farsh
  ids:
    openiti: 0911Suyuti.BuzughHilal
  review:
    status: model-labelled

- id: bast-al-kaff-fi-itmam-al-saff
  name:
    ar: بسط الكف في إتمام الصف
    en: Bast al-Kaff fi Itmam al-Saff
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6257
  ids:
    openiti: 0911Suyuti.BastKaff
  review:
    status: model-labelled

- id: bushra-al-kaib-bi-liqa-al-habib
  name:
    ar: بشرى الكئيب بلقاء الحبيب
    en: Bushra al-Ka'ib bi-Liqa al-Habib
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 10924
      editor: عبد الحميد محمد الدرويش
      publisher: دار يعرب للدراسات والنشر والتوزيع
  ids:
    openiti: 0911Suyuti.BushraKaib
  review:
    status: model-labelled

- id: takhir-al-zulama-ila-yawm-al-qiyama
  name:
    ar: تأخير الظلامة إلى يوم القيامة
    en: Ta'khir al-Zulama ila Yawm al-Qiyama
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 96851
      editor: أبو المنذر المنياوي
      canonical: true
      reason: The largest of the rows.
    - shamela: 11429
  ids:
    openiti: 0911Suyuti.TakhirZalama
  review:
    status: model-labelled

- id: tahdhir-al-khawass-min-akadhib-al-qussas
  name:
    ar: تحذير الخواص من أكاذيب القصاص
    en: Tahdhir al-Khawass min Akadhib al-Qussas
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 6073
      editor: محمد الصباغ
      publisher: المكتب الإسلامي
  ids:
    openiti: 0911Suyuti.TahdhirKhawass
  review:
    status: model-labelled

- id: tuhfat-al-abrar-bi-nukat-al-adhkar
  name:
    ar: تحفة الأبرار بنكت الأذكار للنووي
    en: Tuhfat al-Abrar bi-Nukat al-Adhkar
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 21560
      editor: محيي الدين مستو
  relations:
    study-of:
      - al-adhkar-al-nawawi
  ids:
    openiti: 0911Suyuti.TuhfatAbrar
  review:
    status: model-labelled

- id: tadhkirat-al-mutasi-al-suyuti
  name:
    ar: تذكرة المؤتسي فيمن حدث ونسي
    en: Tadhkirat al-Mu'tasi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 6021
      editor: صبحي البدري السامرائي
      publisher: الدار السلفية
  ids:
    openiti: 0911Suyuti.TadhkiratMutasi
  review:
    status: model-labelled

- id: taqrir-al-istinad
  name:
    ar: تقرير الاستناد في تفسير الاجتهاد
    en: Taqrir al-Istinad
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 6344
      editor: فؤاد عبد المنعم أحمد
      publisher: دار الدعوة
  ids:
    openiti: 0911Suyuti.TakrirIstinad
  review:
    status: model-labelled

- id: tamhid-al-farsh
  name:
    ar: تمهيد الفرش في الخصال الموجبة لظل العرش
    en: Tamhid al-Farsh
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 222
  ids:
    openiti: 0911Suyuti.TamhidFarsh
  review:
    status: model-labelled

- id: tanasuq-al-durar-fi-tanasub-al-suwar
  name:
    ar: تناسق الدرر في تناسب السور
    en: Tanasuq al-Durar fi Tanasub al-Suwar
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - أسرار ترتيب القرآن
  editions:
    - shamela: 9992
      publisher: دار الفضيلة
  ids:
    openiti: 0911Suyuti.AsrarTartibQuran
  review:
    status: model-labelled

- id: jahd-al-qariha-fi-tajrid-al-nasiha
  name:
    ar: جهد القريحة في تجريد النصيحة
    en: Jahd al-Qariha fi Tajrid al-Nasiha
  genres:
    - logic
  prominence: 1
  editions:
    - shamela: 151020
  relations:
    abridgement-of:
      - al-radd-ala-al-mantiqiyyin
  ids:
    openiti: 0911Suyuti.JuhdQariha
  review:
    status: model-labelled

- id: jiyad-al-musalsalat
  name:
    ar: جياد المسلسلات
    en: Jiyad al-Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11479
      publisher: دار البشائر الإسلامية
  ids:
    openiti: 0911Suyuti.JiyadMusalsalat
  review:
    status: model-labelled

- id: husn-al-samt-fi-al-samt
  name:
    ar: حسن السمت في الصمت
    en: Husn al-Samt fi al-Samt
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 36951
      editor: أحمد محمد سليمان
      publisher: دار العلم والإيمان
  ids:
    openiti: 0911Suyuti.HusnSamt
  review:
    status: model-labelled

- id: al-amr-bi-al-ittiba
  name:
    ar: الأمر بالاتباع والنهي عن الابتداع
    en: al-Amr bi-l-Ittiba
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - حقيقة السنة والبدعة
  editions:
    - shamela: 248
      editor: ذيب بن مصري بن ناصر القحطاني
      publisher: مطابع الرشيد
  ids:
    openiti: 0911Suyuti.AmrBiIttibac
  review:
    status: model-labelled

- id: daf-al-tashni-fi-masalat-al-tasmi
  name:
    ar: دفع التشنيع في مسألة التسميع
    en: Daf al-Tashni fi Mas'alat al-Tasmi
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6260
  ids:
    openiti: 0911Suyuti.DafcTashnic
  review:
    status: model-labelled

- id: dhamm-al-qada-wa-taqallud-al-ahkam
  name:
    ar: ذم القضاء وتقلد الأحكام
    en: Dhamm al-Qada wa-Taqallud al-Ahkam
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36040
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0911Suyuti.DhammQada
  review:
    status: model-labelled

- id: dhamm-al-maks
  name:
    ar: ذم المكس
    en: Dhamm al-Maks
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 36041
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0911Suyuti.DhammMaks
  review:
    status: model-labelled

- id: dhayl-tabaqat-al-huffaz
  name:
    ar: ذيل طبقات الحفاظ
    en: Dhayl Tabaqat al-Huffaz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 7315
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
  relations:
    continuation-of:
      - tadhkirat-al-huffaz
  ids:
    openiti: 0911Suyuti.DhaylTabaqatHuffaz
  review:
    status: model-labelled

- id: rih-al-nisrin
  name:
    ar: ريح النسرين فيمن عاش من الصحابة مائة وعشرين
    en: Rih al-Nisrin
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5802
      editor: عدنان أحمد مجود
      publisher: دار الوفاء
  ids:
    openiti: 0911Suyuti.RihNisrin
  review:
    status: model-labelled

- id: sabab-wad-ilm-al-arabiyya
  name:
    ar: سبب وضع علم العربية
    en: Sabab Wad Ilm al-Arabiyya
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6993
      editor: مروان العطية
      publisher: دار الهجرة
  ids:
    openiti: 0911Suyuti.SababWadc
  review:
    status: model-labelled

- id: sharh-sunan-ibn-majah-li-al-suyuti-wa-ghayrihi
  name:
    ar: شرح سنن ابن ماجه للسيوطي وغيره
    en: Sharh Sunan Ibn Majah li-l-Suyuti wa-Ghayrihi
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 791
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: sharh-shawahid-al-mughni
  name:
    ar: شرح شواهد المغني
    en: Sharh Shawahid al-Mughni
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17724
  relations:
    commentary-on:
      - mughni-al-labib
  ids:
    openiti: 0911Suyuti.SharhShawahidMughni
  review:
    status: model-labelled

- id: sifat-sahib-al-dhawq-al-salim
  name:
    ar: صفة صاحب الذوق السليم
    en: Sifat Sahib al-Dhawq al-Salim
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 1345
      publisher: دار ابن حزم
  ids:
    openiti: 0911Suyuti.SifatSahibDhawqSalim
  review:
    status: model-labelled

- id: sawn-al-mantiq-wa-al-kalam
  name:
    ar: صون المنطق والكلام عن فني المنطق والكلام
    en: Sawn al-Mantiq wa-l-Kalam
  genres:
    - sects
  prominence: 2
  aliases:
    short-title:
      - صون المنطق
  editions:
    - shamela: 151019
  ids:
    openiti: 0911Suyuti.SawnMantiq
  review:
    status: model-labelled

- id: tawq-al-hamama-li-al-suyuti
  name:
    ar: طوق الحمامة
    en: Tawq al-Hamama
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5396
  ids:
    openiti: 0911Suyuti.TawqHamama
  review:
    status: model-labelled

- id: ushariyyat-al-suyuti
  name:
    ar: عشاريات السيوطي
    en: Ushariyyat al-Suyuti
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30315
  ids:
    openiti: 0911Suyuti.Cushariyyat
  review:
    status: model-labelled

- id: fadd-al-wia
  name:
    ar: فض الوعاء في أحاديث رفع اليدين بالدعاء
    en: Fadd al-Wi'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6262
      publisher: مكتبة المنار
  ids:
    openiti: 0911Suyuti.FaddWica
  review:
    status: model-labelled

- id: lubb-al-lubab-fi-tahrir-al-ansab
  name:
    ar: لب اللباب في تحرير الأنساب
    en: Lubb al-Lubab fi Tahrir al-Ansab
  genres:
    - genealogy
  prominence: 2
  aliases:
    short-title:
      - لب اللباب
  editions:
    - shamela: 7418
      publisher: دار صادر
  relations:
    abridgement-of:
      - al-lubab-fi-tahdhib-al-ansab
  ids:
    openiti: 0911Suyuti.LubbLubab
  review:
    status: model-labelled

- id: ma-rawahu-al-asatin
  name:
    ar: ما رواه الأساطين في عدم المجيء إلى السلاطين
    en: Ma Rawahu al-Asatin
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 191
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  review:
    status: model-labelled

- id: marasid-al-matali
  name:
    ar: مراصد المطالع في تناسب المقاطع والمطالع
    en: Marasid al-Matali
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 38158
  ids:
    openiti: 0911Suyuti.MarasidMatalic
  review:
    status: model-labelled

- id: mirqat-al-suud
  name:
    ar: مرقاة الصعود إلى سنن أبي داود
    en: Mirqat al-Su'ud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 150639
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0911Suyuti.MirqatSucud
  review:
    status: model-labelled

- id: matla-al-badrayn
  name:
    ar: مطلع البدرين فيمن يؤتى أجره مرتين
    en: Matla al-Badrayn
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 26551
      editor: سليم بن عيد الهلالي
      publisher: دار الهجرة
  ids:
    openiti: 0911Suyuti.MatlacBadrayn
  review:
    status: model-labelled

- id: mujam-maqalid-al-ulum
  name:
    ar: معجم مقاليد العلوم في الحدود والرسوم
    en: Mu'jam Maqalid al-Ulum
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7039
      editor: محمد إبراهيم عبادة
      publisher: مكتبة الآداب
  ids:
    openiti: 0911Suyuti.MucjamMaqalid
  review:
    status: model-labelled

- id: mufhamat-al-aqran
  name:
    ar: مفحمات الأقران في مبهمات القرآن
    en: Mufhamat al-Aqran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 26582
      editor: مصطفى ديب البغا
      publisher: مؤسسة علوم القرآن
  ids:
    openiti: 0911Suyuti.MufhimatAqran
  review:
    status: model-labelled

- id: maqamat-al-suyuti
  name:
    ar: مقامات السيوطي
    en: Maqamat al-Suyuti
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 28112
      publisher: مطبعة الجوائب
  ids:
    openiti: 0911Suyuti.Maqamat
  review:
    status: model-labelled

- id: manahil-al-safa
  name:
    ar: مناهل الصفا في تخريج أحاديث الشفا
    en: Manahil al-Safa
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 95829
      editor: سمير القاضي
      publisher: مؤسسة الكتب الثقافية
  relations:
    study-of:
      - al-shifa-qadi-iyad
  ids:
    openiti: 0911Suyuti.ManahilSafa
  review:
    status: model-labelled

- id: nuzhat-al-julasa-fi-ashar-al-nisa
  name:
    ar: نزهة الجلساء في أشعار النساء
    en: Nuzhat al-Julasa fi Ash'ar al-Nisa
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 8200
      publisher: مكتبة القرآن
  ids:
    openiti: 0911Suyuti.NuzhatJulasa
  review:
    status: model-labelled

- id: nazm-al-iqyan
  name:
    ar: نظم العقيان في أعيان الأعيان
    en: Nazm al-Iqyan
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 9061
      editor: فيليب حتي
      publisher: المكتبة العلمية
  ids:
    openiti: 0911Suyuti.NazmCiqyan
  review:
    status: model-labelled

- id: nawahid-al-abkar
  name:
    ar: نواهد الأبكار وشوارد الأفكار
    en: Nawahid al-Abkar
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - حاشية السيوطي على تفسير البيضاوي
  editions:
    - shamela: 29882
      publisher: جامعة أم القرى
  relations:
    gloss-on:
      - tafsir-al-baydawi
  ids:
    openiti: 0911Suyuti.NawahidAbkar
  review:
    status: model-labelled

- id: nur-al-luma-fi-khasais-al-jumua
  name:
    ar: نور اللمعة في خصائص الجمعة
    en: Nur al-Lum'a fi Khasa'is al-Jumu'a
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 10747
      publisher: دار الكتب العلمية
  ids:
    openiti: 0911Suyuti.LumcaFiKhasaisJumca
  review:
    status: model-labelled
