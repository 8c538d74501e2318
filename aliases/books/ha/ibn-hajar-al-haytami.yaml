- id: tuhfat-al-muhtaj
  name:
    ar: تحفة المحتاج في شرح المنهاج
    en: Tuhfat al-Muhtaj
    translit: Tuḥfat al-muḥtāj fī sharḥ al-Minhāj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - تحفة المحتاج
    popular-name:
      - حواشي الشرواني والعبادي
  editions:
    - shamela: 9059
      publisher: المكتبة التجارية الكبرى
      volumes: 10
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0974IbnHajarHaytami.TuhfatMuhtaj
  note: The row includes the glosses of al-Shirwani and Ibn Qasim al-Abbadi.
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: kahhala
      at: 2/152
      for:
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - author
  review:
    status: model-labelled

- id: al-zawajir
  name:
    ar: الزواجر عن اقتراف الكبائر
    en: al-Zawajir an Iqtiraf al-Kaba'ir
    translit: al-Zawājir ʻan iqtirāf al-kabāʼir
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - الزواجر
  translations:
    - language: ur
      title: جہنم میں لے جانے والے اعمال
  editions:
    - shamela: 21629
      publisher: دار الفكر
      year: 1407/1987
      volumes: 2
  ids:
    openiti: 0974IbnHajarHaytami.Zawajir
  sources:
    - work: kashf
      at: 2/956
      for:
        - name
        - author
    - work: idah
      at: 1/614
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sawaiq-al-muhriqa
  name:
    ar: الصواعق المحرقة
    en: al-Sawa'iq al-Muhriqa
    translit: al-Ṣawāʻiq al-muḥriqah
  genres:
    - sects
    - creed
  prominence: 3
  aliases:
    full-title:
      - الصواعق المحرقة على أهل الرفض والضلال والزندقة
    english-gloss:
      - The Burning Thunderbolts
  editions:
    - shamela: 6544
      editor: عبد الرحمن بن عبد الله التركي وكامل محمد الخراط
      publisher: مؤسسة الرسالة
      year: 1417/1997
      volumes: 2
  ids:
    openiti: 0974IbnHajarHaytami.SawaciqMuhriqa
  sources:
    - work: kashf
      at: 2/1083
      for:
        - name
        - author
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: kahhala
      at: 2/152
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
    - work: fihrist
      at: work_600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-hadithiyya-al-haytami
  name:
    ar: الفتاوى الحديثية
    en: al-Fatawa al-Hadithiyya
    translit: al-Fatāwá al-ḥadīthīyah
  genres:
    - fatwas
  prominence: 3
  editions:
    - shamela: 1922
      editor: لا يوجد
      publisher: دار الفكر
  ids:
    openiti: 0974IbnHajarHaytami.FatawaHadithiyya
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-fiqhiyya-al-kubra
  name:
    ar: الفتاوى الفقهية الكبرى
    en: al-Fatawa al-Fiqhiyya al-Kubra
    translit: al-Fatāwá al-fiqhīyah al-kubrá
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 3
  aliases:
    popular-name:
      - الفتاوى الكبرى الفقهية
  editions:
    - shamela: 21628
  ids:
    openiti: 0974IbnHajarHaytami.FatawaKubra
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
  review:
    status: model-labelled

- id: al-fath-al-mubin-al-haytami
  name:
    ar: الفتح المبين بشرح الأربعين
    en: al-Fath al-Mubin bi-Sharh al-Arba'in
    translit: al-Fatḥ al-mubīn bi-sharḥ al-Arbaʻīn
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتح المبين
  editions:
    - shamela: 8889
      publisher: دار المنهاج
      place: جدة
      year: 1428/2008
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0974IbnHajarHaytami.FathMubin
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: fihrist
      at: work_1701
      for:
        - author
  review:
    status: model-labelled

- id: al-minhaj-al-qawim
  name:
    ar: المنهاج القويم شرح المقدمة الحضرمية
    en: al-Minhaj al-Qawim
    translit: al-Minhāj al-qawīm sharḥ al-Muqaddimah al-Ḥaḍramīyah
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - المنهاج القويم
      - المنهج القويم
  editions:
    - shamela: 9973
      publisher: دار الكتب العلمية
      year: 1420/2000
  relations:
    commentary-on:
      - al-muqaddima-al-hadramiyya
  ids:
    openiti: 0974IbnHajarHaytami.ManhajQawim
  sources:
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - author
    - work: openiti
      at: 0974IbnHajarHaytami.ManhajQawim
      for:
        - author
    - work: shamela
      at: "9973"
      for:
        - author
  review:
    status: model-labelled

- id: al-khayrat-al-hisan
  name:
    ar: الخيرات الحسان في مناقب الإمام الأعظم أبي حنيفة النعمان
    en: al-Khayrat al-Hisan
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الخيرات الحسان
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - author
  review:
    status: model-labelled

- id: ashraf-al-wasail
  name:
    ar: أشرف الوسائل إلى فهم الشمائل
    en: Ashraf al-Wasa'il
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 122255
      editor: أحمد بن فريد المزيدي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1998
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  ids:
    openiti: 0974IbnHajarHaytami.AshrafWasail
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
    - work: fihrist
      at: work_11004
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-muruwwa-wa-al-inafa
  name:
    ar: إتحاف ذوي المروة والإنافة بما جاء في الصدقة والضيافة
    en: Ithaf Dhawi al-Muruwwa wa-l-Inafa
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 12570
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
  ids:
    openiti: 0974IbnHajarHaytami.Inafa
  sources:
    - work: idah
      at: 1/128
      for:
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-qawati-al-islam
  name:
    ar: الإعلام بقواطع الإسلام
    en: al-I'lam bi-Qawati al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 13644
      editor: محمد عواد العواد
      publisher: دار التقوى
      year: 1428/2008
  ids:
    openiti: 0974IbnHajarHaytami.Iclam
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifsah-an-ahadith-al-nikah
  name:
    ar: الإفصاح عن أحاديث النكاح
    en: al-Ifsah an Ahadith al-Nikah
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 6247
      editor: محمد شكور أمرير المياديني
      publisher: دار عمار
      place: عمّان
      year: 1406
  ids:
    openiti: 0974IbnHajarHaytami.IfsahCanHadithNikah
  sources:
    - work: openiti
      at: 0974IbnHajarHaytami.IfsahCanHadithNikah
      for:
        - author
    - work: shamela
      at: "6247"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-mandud
  name:
    ar: الدر المنضود في الصلاة والسلام على صاحب المقام المحمود
    en: al-Durr al-Mandud
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 9801
      editor: بوجمعة عبد القادر مكري ومحمد شادي مصطفى عربش
      publisher: دار المنهاج
      place: جدة
      year: 1426
  ids:
    openiti: 0974IbnHajarHaytami.DurrMandud
  sources:
    - work: idah
      at: 1/450
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kaff-al-raa
  name:
    ar: كف الرعاع عن محرمات اللهو والسماع
    en: Kaff al-Ra'a
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - كف الرعاع
  editions:
    - shamela: 37886
      editor: عبد الحميد الأزهري
  ids:
    openiti: 0974IbnHajarHaytami.KaffRicac
  sources:
    - work: kashf
      at: 2/1502
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - author
  review:
    status: model-labelled

- id: mablagh-al-arab-fi-fakhr-al-arab
  name:
    ar: مبلغ الأرب في فخر العرب
    en: Mablagh al-Arab fi Fakhr al-Arab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 661
  ids:
    openiti: 0974IbnHajarHaytami.MablaghArab
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: kahhala
      at: 2/152
      for:
        - author
  review:
    status: model-labelled

- id: al-minah-al-makkiyya
  name:
    ar: المنح المكية في شرح الهمزية
    en: al-Minah al-Makkiyya fi Sharh al-Hamziyya
    translit: al-Minaḥ al-Makkīyah fī sharḥ al-Hamzīyah
  genres:
    - sira
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - al-hamziyya-al-busiri
  ids:
    openiti: 0974IbnHajarHaytami.MinahMakkiyya
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
    - work: fihrist
      at: work_4284
      for:
        - name
        - author
    - work: openiti
      at: 0974IbnHajarHaytami.MinahMakkiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-al-maqal
  name:
    ar: تحرير المقال في آداب وأحكام وفوائد يحتاج إليها مؤدبو الأطفال
    en: Tahrir al-Maqal fi Adab wa-Ahkam wa-Fawa'id Yahtaju Ilayha Mu'addibu al-Atfal
    translit: Taḥrīr al-maqāl fī ādāb wa-aḥkām wa-fawāʼid yaḥtāju ilayhā muʼaddibū al-aṭfāl
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 1/234
      for:
        - name
        - author
    - work: kahhala
      at: 2/152
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - author
      says:
        name: تحرير المقال في آداب وأحكام يحتاج إليها مؤدبو الأطفال
  review:
    status: model-labelled

- id: al-jawhar-al-munazzam
  name:
    ar: الجوهر المنظم في زيارة القبر المكرم
    en: al-Jawhar al-Munazzam fi Ziyarat al-Qabr al-Mukarram
    translit: al-Jawhar al-munaẓẓam fī ziyārat al-qabr al-mukarram
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
      says:
        name: الجوهر المنظم في زيارة قبر النبي المكرم
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhir-al-thiqat
  name:
    ar: تحذير الثقات من أكل الكفتة والقات
    en: Tahdhir al-Thiqat min Akl al-Kafta wa-l-Qat
    translit: Taḥdhīr al-thiqāt min akl al-kaftah wa-al-qāt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 1/230
      for:
        - name
        - author
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: madin-al-yawaqit-al-multamia
  name:
    ar: معدن اليواقيت الملتمعة في مناقب الأئمة الأربعة
    en: Ma'din al-Yawaqit al-Multami'a fi Manaqib al-A'imma al-Arba'a
    translit: Maʻdin al-yawāqīt al-multamiʻah fī manāqib al-aʼimmah al-arbaʻah
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 2/510
      for:
        - name
        - author
    - work: kahhala
      at: 2/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mukhtasar
  name:
    ar: القول المختصر في علامات المهدي المنتظر
    en: al-Qawl al-Mukhtasar fi Alamat al-Mahdi al-Muntazar
    translit: al-Qawl al-mukhtaṣar fī ʻalāmāt al-Mahdī al-muntaẓar
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0974IbnHajarHaytami.QawlMukhtasar
  sources:
    - work: openiti
      at: 0974IbnHajarHaytami.QawlMukhtasar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tathir-al-ayba
  name:
    ar: تطهير العيبة من دنس الغيبة
    en: Tathir al-Ayba min Danas al-Ghiba
    translit: Taṭhīr al-ʻaybah min danas al-ghībah
  genres:
    - piety
  prominence: 2
  ids:
    openiti: 0974IbnHajarHaytami.TathirCayba
  sources:
    - work: openiti
      at: 0974IbnHajarHaytami.TathirCayba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iab-fi-sharh-al-ubab
  name:
    ar: الإيعاب في شرح العباب
    en: al-I'ab fi Sharh al-Ubab
    translit: al-Īʻāb fī sharḥ al-ʻUbāb
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-ubab-al-muhit
  sources:
    - work: zirikli
      at: ابن حجر الهيتمي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manzum-fi-tasliyat-al-mahmum
  name:
    ar: الدر المنظوم في تسلية المهموم
    en: al-Durr al-Manzum fi Tasliyat al-Mahmum
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: kashf
      at: 1/735
      for:
        - name
        - author
    - work: idah
      at: 1/451
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-ikhwan-al-safa
  name:
    ar: إتحاف إخوان الصفا بنبذ من أخبار الخلفا
    en: Ithaf Ikhwan al-Safa bi-Nubadh min Akhbar al-Khulafa
  genres:
    - history
  prominence: 1
  sources:
    - work: fihrist
      at: work_6186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-ahl-al-islam-bi-khususiyyat-al-siyam
  name:
    ar: إتحاف أهل الإسلام بخصوصيات الصيام
    en: Ithaf Ahl al-Islam bi-Khususiyyat al-Siyam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: idah
      at: 1/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-adliyya
  name:
    ar: الأربعون العدلية
    en: al-Arba'un al-Adliyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: kashf
      at: 1/57
      for:
        - author
  review:
    status: model-labelled

- id: asna-al-matalib-fi-silat-al-aqarib
  name:
    ar: أسنى المطالب في صلة الأقارب
    en: Asna al-Matalib fi Silat al-Aqarib
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 1/81
      for:
        - author
      says:
        name: اسنى المطالب في حلية الاقارب
  review:
    status: model-labelled

- id: tahrir-al-kalam
  name:
    ar: تحرير الكلام في القيام عند ذكر مولد خير الأنام
    en: Tahrir al-Kalam fi al-Qiyam inda Dhikr Mawlid Khayr al-Anam
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: idah
      at: 1/233
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tathir-al-janan-wa-l-lisan
  name:
    ar: تطهير الجنان واللسان
    en: Tathir al-Janan wa-l-Lisan
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 1/294
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-jawad-fi-sharh-al-irshad
  name:
    ar: فتح الجواد في شرح الإرشاد
    en: Fath al-Jawad fi Sharh al-Irshad
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-irshad-li-ibn-al-muqri-al-yamani
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
      says:
        name: فتح الجواد على شرح الارشاد في الفروع
    - work: idah
      at: 2/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manahil-al-adhba-fi-islah-ma-waha-min-al-kaba
  name:
    ar: المناهل العذبة في إصلاح ما وهى من الكعبة
    en: al-Manahil al-Adhba fi Islah Ma Waha min al-Ka'ba
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - author
    - work: idah
      at: 2/565
      for:
        - author
  review:
    status: model-labelled

- id: al-nima-al-kubra
  name:
    ar: النعمة الكبرى على العالم بمولد سيد ولد آدم
    en: al-Ni'ma al-Kubra ala al-Alam bi-Mawlid Sayyid Walad Adam
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/146
      for:
        - name
        - author
    - work: idah
      at: 2/661
      for:
        - name
        - author
  review:
    status: model-labelled
