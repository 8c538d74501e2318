# The Latin forms of the commonest places, publishers and editors, by their spelling in the records. They are
# model-labelled. A place has its English name, and the rest are in ALA-LC romanization.

places:
  أبو ظبي: Abu Dhabi
  أنقرة: Ankara
  إربد: Irbid
  إسطنبول: Istanbul
  الأحساء: al-Ahsa
  الإسكندرية: Alexandria
  الجزائر: Algiers
  الجيزة: Giza
  الخبر: Khobar
  الخرج: al-Kharj
  الخرطوم: Khartoum
  الدار البيضاء: Casablanca
  الدمام: Dammam
  الدوحة: Doha
  الرباط: Rabat
  الرياض: Riyadh
  الزرقاء: Zarqa
  الزلفي: al-Zulfi
  الشارقة: Sharjah
  الطائف: Taif
  الظهران: Dhahran
  الفجيرة: Fujairah
  الفيوم: Fayyum
  القاهرة: Cairo
  القدس: Jerusalem
  الكويت: Kuwait
  المحمدية: Mohammedia
  المدينة المنورة: Medina
  المنصورة: Mansoura
  الموصل: Mosul
  النجف: Najaf
  بريدة: Buraydah
  بغداد: Baghdad
  بنارس: Benares
  بولاق: Bulaq
  بومباي: Bombay
  بيروت: Beirut
  تونس: Tunis
  جدة: Jeddah
  حائل: Hail
  حلب: Aleppo
  حمص: Homs
  حولي: Hawalli
  حيدر آباد: Hyderabad
  دبي: Dubai
  دلهي: Delhi
  دمشق: Damascus
  دمنهور: Damanhur
  رأس الخيمة: Ras al-Khaimah
  شبين الكوم: Shibin al-Kawm
  صنعاء: Sanaa
  صيدا: Sidon
  طرابلس: Tripoli
  طنجة: Tangier
  طنطا: Tanta
  طهران: Tehran
  عجمان: Ajman
  عمّان: Amman
  عنيزة: Unayzah
  فيصل آباد: Faisalabad
  قسنطينة: Constantine
  قم: Qom
  كراتشي: Karachi
  كلكتا: Calcutta
  لاهور: Lahore
  مكة المكرمة: Mecca
  ميت غمر: Mit Ghamr
  نواكشوط: Nouakchott

publishers:
  أروقة للدراسات والنشر: Arwiqah lil-Dirāsāt wa-al-Nashr
  إدارة الطباعة المنيرية: Idārat al-Ṭibāʻah al-Munīrīyah
  الجامعة الإسلامية: al-Jāmiʻah al-Islāmīyah
  الدار الأثرية: al-Dār al-Atharīyah
  الدار السلفية: al-Dār al-Salafīyah
  الرئاسة العامة للبحوث العلمية والإفتاء: al-Riʼāsah al-ʻĀmmah lil-Buḥūth al-ʻIlmīyah wa-al-Iftāʼ
  المجلس الأعلى للشؤون الإسلامية: al-Majlis al-Aʻlá lil-Shuʼūn al-Islāmīyah
  المجمع الثقافي: al-Majmaʻ al-Thaqāfī
  المطبعة السلفية: al-Maṭbaʻah al-Salafīyah
  المطبعة الكاثوليكية: al-Maṭbaʻah al-Kāthūlīkīyah
  المكتب الإسلامي: al-Maktab al-Islāmī
  المكتبة الأزهرية للتراث: al-Maktabah al-Azharīyah lil-Turāth
  المكتبة الإسلامية: al-Maktabah al-Islāmīyah
  المكتبة التجارية الكبرى: al-Maktabah al-Tijārīyah al-Kubrá
  المكتبة السلفية: al-Maktabah al-Salafīyah
  المكتبة العصرية: al-Maktabah al-ʻAṣrīyah
  المكتبة العلمية: al-Maktabah al-ʻIlmīyah
  الهيئة المصرية العامة للكتاب: al-Hayʼah al-Miṣrīyah al-ʻĀmmah lil-Kitāb
  جامعة أم القرى: Jāmiʻat Umm al-Qurá
  جامعة الإمام محمد بن سعود الإسلامية: Jāmiʻat al-Imām Muḥammad ibn Saʻūd al-Islāmīyah
  جامعة المدينة العالمية: Jāmiʻat al-Madīnah al-ʻĀlamīyah
  دائرة المعارف العثمانية: Dāʼirat al-Maʻārif al-ʻUthmānīyah
  دار أطلس الخضراء: Dār Aṭlas al-Khaḍrāʼ
  دار إحياء التراث العربي: Dār Iḥyāʼ al-Turāth al-ʻArabī
  دار إحياء الكتب العربية: Dār Iḥyāʼ al-Kutub al-ʻArabīyah
  دار ابن الأثير: Dār Ibn al-Athīr
  دار ابن الجوزي: Dār Ibn al-Jawzī
  دار ابن القيم: Dār Ibn al-Qayyim
  دار ابن حزم: Dār Ibn Ḥazm
  دار ابن خزيمة: Dār Ibn Khuzaymah
  دار ابن عفان: Dār Ibn ʻAffān
  دار ابن كثير: Dār Ibn Kathīr
  دار الآثار: Dār al-Āthār
  دار الآفاق الجديدة: Dār al-Āfāq al-Jadīdah
  دار الأرقم بن أبي الأرقم: Dār al-Arqam ibn Abī al-Arqam
  دار الأندلس: Dār al-Andalus
  دار البشائر الإسلامية: Dār al-Bashāʼir al-Islāmīyah
  دار البشائر: Dār al-Bashāʼir
  دار التأصيل: Dār al-Taʼṣīl
  دار التدمرية: Dār al-Tadmurīyah
  دار التراث: Dār al-Turāth
  دار التوحيد: Dār al-Tawḥīd
  دار الثريا: Dār al-Thurayyā
  دار الثقافة: Dār al-Thaqāfah
  دار الجيل: Dār al-Jīl
  دار الحديث: Dār al-Ḥadīth
  دار الحضارة: Dār al-Ḥaḍārah
  دار الذخائر: Dār al-Dhakhāʼir
  دار الراية: Dār al-Rāyah
  دار الرسالة العالمية: Dār al-Risālah al-ʻĀlamīyah
  دار الريان للتراث: Dār al-Rayyān lil-Turāth
  دار السلام: Dār al-Salām
  دار الشروق: Dār al-Shurūq
  دار الصحابة للتراث: Dār al-Ṣaḥābah lil-Turāth
  دار الصميعي: Dār al-Ṣumayʻī
  دار الضياء: Dār al-Ḍiyāʼ
  دار العاصمة: Dār al-ʻĀṣimah
  دار العلم للملايين: Dār al-ʻIlm lil-Malāyīn
  دار الغرب الإسلامي: Dār al-Gharb al-Islāmī
  دار الفاروق الحديثة: Dār al-Fārūq al-Ḥadīthah
  دار الفضيلة: Dār al-Faḍīlah
  دار الفكر العربي: Dār al-Fikr al-ʻArabī
  دار الفكر المعاصر: Dār al-Fikr al-Muʻāṣir
  دار الفكر: Dār al-Fikr
  دار الفلاح للبحث العلمي وتحقيق التراث: Dār al-Falāḥ lil-Baḥth al-ʻIlmī wa-Taḥqīq al-Turāth
  دار القاسم: Dār al-Qāsim
  دار القلم: Dār al-Qalam
  دار الكتاب الإسلامي: Dār al-Kitāb al-Islāmī
  دار الكتاب العربي: Dār al-Kitāb al-ʻArabī
  دار الكتب الإسلامية: Dār al-Kutub al-Islāmīyah
  دار الكتب العلمية: Dār al-Kutub al-ʻIlmīyah
  دار الكتب المصرية: Dār al-Kutub al-Miṣrīyah
  دار الكتب والوثائق القومية: Dār al-Kutub wa-al-Wathāʼiq al-Qawmīyah
  دار اللؤلؤة: Dār al-Luʼluʼah
  دار المأمون للتراث: Dār al-Maʼmūn lil-Turāth
  دار المعارف: Dār al-Maʻārif
  دار المعرفة: Dār al-Maʻrifah
  دار المغني: Dār al-Mughnī
  دار المنار: Dār al-Manār
  دار المنارة: Dār al-Manārah
  دار المنهاج: Dār al-Minhāj
  دار النفائس: Dār al-Nafāʼis
  دار النهضة العربية: Dār al-Nahḍah al-ʻArabīyah
  دار النوادر: Dār al-Nawādir
  دار الهجرة: Dār al-Hijrah
  دار الوطن: Dār al-Waṭan
  دار الوفاء: Dār al-Wafāʼ
  دار اليمامة: Dār al-Yamāmah
  دار ركائز: Dār Rakāʼiz
  دار صادر: Dār Ṣādir
  دار طوق النجاة: Dār Ṭawq al-Najāh
  دار طيبة الخضراء: Dār Ṭaybah al-Khaḍrāʼ
  دار طيبة: Dār Ṭaybah
  دار عالم الفوائد: Dār ʻĀlam al-Fawāʼid
  دار عالم الكتب للطباعة والنشر: Dār ʻĀlam al-Kutub lil-Ṭibāʻah wa-al-Nashr
  دار عطاءات العلم: Dār ʻAṭāʼāt al-ʻIlm
  دار عمار: Dār ʻAmmār
  دار كنوز إشبيليا: Dār Kunūz Ishbīliyā
  دار مدار الوطن: Dār Madār al-Waṭan
  دار مكتبة الحياة: Dār Maktabat al-Ḥayāh
  دار نهضة مصر: Dār Nahḍat Miṣr
  دار هجر: Dār Hajar
  دار ومكتبة الهلال: Dār wa-Maktabat al-Hilāl
  رابطة العالم الإسلامي: Rābiṭat al-ʻĀlam al-Islāmī
  عالم الكتب: ʻĀlam al-Kutub
  لجنة التأليف والترجمة والنشر: Lajnat al-Taʼlīf wa-al-Tarjamah wa-al-Nashr
  مؤسسة الأعلمي للمطبوعات: Muʼassasat al-Aʻlamī lil-Maṭbūʻāt
  مؤسسة الرسالة: Muʼassasat al-Risālah
  مؤسسة الريان: Muʼassasat al-Rayyān
  مؤسسة الكتب الثقافية: Muʼassasat al-Kutub al-Thaqāfīyah
  مؤسسة غراس: Muʼassasat Ghirās
  مؤسسة قرطبة: Muʼassasat Qurṭubah
  مجلة الجامعة الإسلامية: Majallat al-Jāmiʻah al-Islāmīyah
  مجمع اللغة العربية: Majmaʻ al-Lughah al-ʻArabīyah
  مجمع الملك فهد لطباعة المصحف الشريف: Majmaʻ al-Malik Fahd li-Ṭibāʻat al-Muṣḥaf al-Sharīf
  مطبعة السعادة: Maṭbaʻat al-Saʻādah
  مطبعة السنة المحمدية: Maṭbaʻat al-Sunnah al-Muḥammadīyah
  مطبعة المدني: Maṭbaʻat al-Madanī
  مطبعة بولاق: Maṭbaʻat Būlāq
  مطبعة سفير: Maṭbaʻat Safīr
  مطبعة عيسى البابي الحلبي: Maṭbaʻat ʻĪsá al-Bābī al-Ḥalabī
  مكتب المطبوعات الإسلامية: Maktab al-Maṭbūʻāt al-Islāmīyah
  مكتبة أضواء السلف: Maktabat Aḍwāʼ al-Salaf
  مكتبة ابن تيمية: Maktabat Ibn Taymīyah
  مكتبة الآداب: Maktabat al-Ādāb
  مكتبة الأنجلو المصرية: Maktabat al-Anjlū al-Miṣrīyah
  مكتبة الثقافة الدينية: Maktabat al-Thaqāfah al-Dīnīyah
  مكتبة الخانجي: Maktabat al-Khānjī
  مكتبة الدار: Maktabat al-Dār
  مكتبة الرشد: Maktabat al-Rushd
  مكتبة السنة: Maktabat al-Sunnah
  مكتبة الصحابة: Maktabat al-Ṣaḥābah
  مكتبة العبيكان: Maktabat al-ʻUbaykān
  مكتبة العلوم والحكم: Maktabat al-ʻUlūm wa-al-Ḥikam
  مكتبة الغرباء الأثرية: Maktabat al-Ghurabāʼ al-Atharīyah
  مكتبة الفلاح: Maktabat al-Falāḥ
  مكتبة القدسي: Maktabat al-Qudsī
  مكتبة القرآن: Maktabat al-Qurʼān
  مكتبة الكليات الأزهرية: Maktabat al-Kullīyāt al-Azharīyah
  مكتبة المعارف: Maktabat al-Maʻārif
  مكتبة المنار: Maktabat al-Manār
  مكتبة دار البيان: Maktabat Dār al-Bayān
  مكتبة دار المنهاج: Maktabat Dār al-Minhāj
  مكتبة مصطفى البابي الحلبي: Maktabat Muṣṭafá al-Bābī al-Ḥalabī
  مكتبة نزار مصطفى الباز: Maktabat Nizār Muṣṭafá al-Bāz
  مكتبة وهبة: Maktabat Wahbah
  وزارة الأوقاف والشؤون الإسلامية: Wizārat al-Awqāf wa-al-Shuʼūn al-Islāmīyah
  وزارة الأوقاف: Wizārat al-Awqāf
  وزارة الثقافة: Wizārat al-Thaqāfah
  وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد: Wizārat al-Shuʼūn al-Islāmīyah wa-al-Awqāf wa-al-Daʻwah wa-al-Irshād

editors:
  أبو الوفا الأفغاني: Abū al-Wafā al-Afghānī
  أبو عبيدة مشهور بن حسن آل سلمان: Abū ʻUbaydah Mashhūr ibn Ḥasan Āl Salmān
  أحمد البردوني: Aḥmad al-Bardūnī
  أحمد الزين: Aḥmad al-Zayn
  أحمد محمد شاكر: Aḥmad Muḥammad Shākir
  أحمد محمد نور سيف: Aḥmad Muḥammad Nūr Sayf
  أكرم ضياء العمري: Akram Ḍiyāʼ al-ʻUmarī
  أيمن فؤاد سيد: Ayman Fuʼād Sayyid
  إبراهيم أطفيش: Ibrāhīm Aṭfayyish
  إبراهيم الأبياري: Ibrāhīm al-Abyārī
  إبراهيم الزيبق: Ibrāhīm al-Zaybaq
  إبراهيم السامرائي: Ibrāhīm al-Sāmarrāʼī
  إبراهيم شمس الدين: Ibrāhīm Shams al-Dīn
  إبراهيم صالح: Ibrāhīm Ṣāliḥ
  إسماعيل بن محمد الأنصاري: Ismāʻīl ibn Muḥammad al-Anṣārī
  السيد أحمد صقر: al-Sayyid Aḥmad Ṣaqr
  بدر بن عبد الله البدر: Badr ibn ʻAbd Allāh al-Badr
  بسام عبد الوهاب الجابي: Bassām ʻAbd al-Wahhāb al-Jābī
  تقي الدين الندوي: Taqī al-Dīn al-Nadwī
  جمال عزون: Jamāl ʻAzzūn
  حاتم صالح الضامن: Ḥātim Ṣāliḥ al-Ḍāmin
  حبيب الرحمن الأعظمي: Ḥabīb al-Raḥmān al-Aʻẓamī
  حسن عبد المنعم شلبي: Ḥasan ʻAbd al-Munʻim Shalabī
  حسين سليم أسد: Ḥusayn Salīm Asad
  حمدي عبد المجيد السلفي: Ḥamdī ʻAbd al-Majīd al-Salafī
  خليل شحادة: Khalīl Shiḥādah
  خليل مأمون شيحا: Khalīl Maʼmūn Shīḥā
  رفعت فوزي عبد المطلب: Rifʻat Fawzī ʻAbd al-Muṭṭalib
  زكريا عميرات: Zakarīyā ʻUmayrāt
  زهير الشاويش: Zuhayr al-Shāwīsh
  سامي السلامة: Sāmī al-Salāmah
  سكينة الشهابي: Sukaynah al-Shihābī
  سليمان دنيا: Sulaymān Dunyā
  سهيل زكار: Suhayl Zakkār
  شعيب الأرنؤوط: Shuʻayb al-Arnaʼūṭ
  صبحي السامرائي: Ṣubḥī al-Sāmarrāʼī
  صبحي الصالح: Ṣubḥī al-Ṣāliḥ
  صلاح الدين المنجد: Ṣalāḥ al-Dīn al-Munajjid
  طه الحاجري: Ṭāhā al-Ḥājirī
  طه عبد الرؤوف سعد: Ṭāhā ʻAbd al-Raʼūf Saʻd
  عادل أحمد عبد الموجود: ʻĀdil Aḥmad ʻAbd al-Mawjūd
  عادل مرشد وآخرون: ʻĀdil Murshid et al.
  عادل مرشد: ʻĀdil Murshid
  عامر حسن صبري: ʻĀmir Ḥasan Ṣabrī
  عبد الحفيظ شلبي: ʻAbd al-Ḥafīẓ Shalabī
  عبد الحميد هنداوي: ʻAbd al-Ḥamīd Hindāwī
  عبد الرحمن بن سليمان العثيمين: ʻAbd al-Raḥmān ibn Sulaymān al-ʻUthaymīn
  عبد الرحمن بن محمد بن قاسم: ʻAbd al-Raḥmān ibn Muḥammad ibn Qāsim
  عبد الرزاق المهدي: ʻAbd al-Razzāq al-Mahdī
  عبد السلام محمد هارون: ʻAbd al-Salām Muḥammad Hārūn
  عبد الفتاح محمد الحلو: ʻAbd al-Fattāḥ Muḥammad al-Ḥulw
  عبد القادر الأرنؤوط: ʻAbd al-Qādir al-Arnaʼūṭ
  عبد اللطيف حرز الله: ʻAbd al-Laṭīf Ḥirz Allāh
  عبد الله التركي: ʻAbd Allāh al-Turkī
  عبد الله بن عبد المحسن التركي: ʻAbd Allāh ibn ʻAbd al-Muḥsin al-Turkī
  عبد الله بن يوسف الجديع: ʻAbd Allāh ibn Yūsuf al-Judayʻ
  عبد الله عمر البارودي: ʻAbd Allāh ʻUmar al-Bārūdī
  عبد المحسن القاسم: ʻAbd al-Muḥsin al-Qāsim
  عبد المحسن بن محمد القاسم: ʻAbd al-Muḥsin ibn Muḥammad al-Qāsim
  عبد المعطي أمين قلعجي: ʻAbd al-Muʻṭī Amīn Qalʻajī
  عبد المعطي قلعجي: ʻAbd al-Muʻṭī Qalʻajī
  عبد الوهاب عبد اللطيف: ʻAbd al-Wahhāb ʻAbd al-Laṭīf
  عبد الوهاب عزام: ʻAbd al-Wahhāb ʻAzzām
  عثمان يحيى: ʻUthmān Yaḥyá
  عصام موسى هادي: ʻIṣām Mūsá Hādī
  علي أكبر الغفاري: ʻAlī Akbar al-Ghaffārī
  علي بن محمد العمران: ʻAlī ibn Muḥammad al-ʻImrān
  علي حسين البواب: ʻAlī Ḥusayn al-Bawwāb
  علي شيري: ʻAlī Shīrī
  علي عبد الواحد وافي: ʻAlī ʻAbd al-Wāḥid Wāfī
  علي محمد البجاوي: ʻAlī Muḥammad al-Bijāwī
  علي محمد عمر: ʻAlī Muḥammad ʻUmar
  علي محمد معوض: ʻAlī Muḥammad Muʻawwaḍ
  عمر عبد السلام تدمري: ʻUmar ʻAbd al-Salām Tadmurī
  فؤاد عبد المنعم أحمد: Fuʼād ʻAbd al-Munʻim Aḥmad
  فاروق حمادة: Fārūq Ḥamādah
  فوقية حسين محمود: Fawqīyah Ḥusayn Maḥmūd
  كمال يوسف الحوت: Kamāl Yūsuf al-Ḥūt
  مازن المبارك: Māzin al-Mubārak
  ماهر الفحل: Māhir al-Faḥl
  مجدي السيد إبراهيم: Majdī al-Sayyid Ibrāhīm
  مجدي فتحي السيد: Majdī Fatḥī al-Sayyid
  محب الدين الخطيب: Muḥibb al-Dīn al-Khaṭīb
  محمد أبو الأجفان: Muḥammad Abū al-Ajfān
  محمد أبو الفضل إبراهيم: Muḥammad Abū al-Faḍl Ibrāhīm
  محمد أجمل الإصلاحي: Muḥammad Ajmal al-Iṣlāḥī
  محمد أحمد الدالي: Muḥammad Aḥmad al-Dālī
  محمد أحمد عاشور: Muḥammad Aḥmad ʻĀshūr
  محمد إبراهيم البنا: Muḥammad Ibrāhīm al-Bannā
  محمد الأحمدي أبو النور: Muḥammad al-Aḥmadī Abū al-Nūr
  محمد باسل عيون السود: Muḥammad Bāsil ʻUyūn al-Sūd
  محمد بن ناصر العجمي: Muḥammad ibn Nāṣir al-ʻAjmī
  محمد تميم الزعبي: Muḥammad Tamīm al-Zuʻbī
  محمد حامد الفقي: Muḥammad Ḥāmid al-Fiqī
  محمد حجي: Muḥammad Ḥajjī
  محمد حسن محمد حسن إسماعيل: Muḥammad Ḥasan Muḥammad Ḥasan Ismāʻīl
  محمد حسين شمس الدين: Muḥammad Ḥusayn Shams al-Dīn
  محمد خير رمضان يوسف: Muḥammad Khayr Ramaḍān Yūsuf
  محمد رشاد سالم: Muḥammad Rashād Sālim
  محمد رضوان الداية: Muḥammad Riḍwān al-Dāyah
  محمد زهير بن ناصر الناصر: Muḥammad Zuhayr ibn Nāṣir al-Nāṣir
  محمد عبد القادر عطا: Muḥammad ʻAbd al-Qādir ʻAṭā
  محمد عزير شمس: Muḥammad ʻUzayr Shams
  محمد علي النجار: Muḥammad ʻAlī al-Najjār
  محمد عوامة: Muḥammad ʻAwwāmah
  محمد مصطفى الأعظمي: Muḥammad Muṣṭafá al-Aʻẓamī
  محمد مطيع الحافظ: Muḥammad Muṭīʻ al-Ḥāfiẓ
  محمد ناصر الدين الألباني: Muḥammad Nāṣir al-Dīn al-Albānī
  محمود إبراهيم زايد: Maḥmūd Ibrāhīm Zāyid
  محمود الأرناؤوط: Maḥmūd al-Arnāʼūṭ
  محمود عبد الوهاب فايد: Maḥmūd ʻAbd al-Wahhāb Fāyid
  محمود محمد الطناحي: Maḥmūd Muḥammad al-Ṭanāḥī
  محمود محمد خليل: Maḥmūd Muḥammad Khalīl
  محيي الدين مستو: Muḥyī al-Dīn Mastū
  مشهور بن حسن آل سلمان: Mashhūr ibn Ḥasan Āl Salmān
  مشهور حسن محمود سلمان: Mashhūr Ḥasan Maḥmūd Salmān
  مصطفى السقا: Muṣṭafá al-Saqqā
  مصطفى ديب البغا: Muṣṭafá Dīb al-Bughā
  مصطفى عبد القادر عطا: Muṣṭafá ʻAbd al-Qādir ʻAṭā
  مصطفى عبد الواحد: Muṣṭafá ʻAbd al-Wāḥid
  نبيل سعد الدين جرار: Nabīl Saʻd al-Dīn Jarrār
  نجم عبد الرحمن خلف: Najm ʻAbd al-Raḥmān Khalaf
  نظام محمد صالح يعقوبي: Niẓām Muḥammad Ṣāliḥ Yaʻqūbī
  نعيم زرزور: Naʻīm Zarzūr

# Names whose first letter is no "and", so that they don't begin another editor.
not_and:
  - وائل
  - واصل
  - وافي
  - وجدي
  - وجيه
  - وحيد
  - وداد
  - وديع
  - وسام
  - وسيم
  - وصفي
  - وصي
  - وضاح
  - وفاء
  - وفيق
  - وكيل
  - ولد
  - ولي
  - وليد
  - ونيس
  - وهب
  - وهبة
  - وهبي
  - وهف
