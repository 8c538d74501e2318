- id: al-rawda-al-nadiyya
  name:
    ar: الروضة الندية شرح الدرر البهية
    en: al-Rawda al-Nadiyya
    translit: al-Rawḍah al-nadīyah sharḥ al-Durar al-bahīyah
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الروضة الندية
  editions:
    - shamela: 7444
      publisher: دار المعرفة
      volumes: 2
      canonical: true
      reason: The commentary by itself, without later annotation.
    - shamela: 9293
      editor: محمد ناصر الدين الألباني
      publisher: دار ابن القيم
      place: الرياض
      year: 1423/2003
      volumes: 1
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  ids:
    openiti: 1307Qannawji.RawdaNadiyya
  sources:
    - work: idah
      at: 1/597
      for:
        - name
        - author
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - author
  review:
    status: model-labelled

- id: abjad-al-ulum
  name:
    ar: أبجد العلوم
    en: Abjad al-Ulum
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 9579
      publisher: دار ابن حزم
      year: 1423/2002
      volumes: 1
  ids:
    openiti: 1307Qannawji.AbjadCulum
  sources:
    - work: idah
      at: 1/10
      for:
        - name
        - author
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
    - work: kahhala
      at: 10/90
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-bayan
  name:
    ar: فتح البيان في مقاصد القرآن
    en: Fath al-Bayan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - فتح البيان
    popular-name:
      - تفسير القنوجي
  editions:
    - shamela: 37458
      editor: عبد الله بن إبراهيم الأنصاري
      publisher: المكتبة العصرية
      place: صيدا
      year: 1412/1992
      volumes: 15
  ids:
    openiti: 1307Qannawji.FathBayan
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: kahhala
      at: 10/90
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulgha-ila-usul-al-lugha
  name:
    ar: البلغة إلى أصول اللغة
    en: al-Bulgha ila Usul al-Lugha
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 35073
      editor: سهاد حمدان أحمد السامرائي
  ids:
    openiti: 1307Qannawji.BulghaIlaUsulLugha
  sources:
    - work: idah
      at: 1/192
      for:
        - name
        - author
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taj-al-mukallal
  name:
    ar: التاج المكلل من جواهر مآثر الطراز الآخر والأول
    en: al-Taj al-Mukallal
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 17349
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
  ids:
    openiti: 1307Qannawji.TajMukallal
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hitta-fi-dhikr-al-sihah-al-sitta
  name:
    ar: الحطة في ذكر الصحاح الستة
    en: al-Hitta fi Dhikr al-Sihah al-Sitta
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 10717
      publisher: دار الكتب التعليمية
      place: بيروت
      year: 1405/1985
      volumes: 1
  ids:
    openiti: 1307Qannawji.HittaFiDhikr
  sources:
    - work: idah
      at: 1/407
      for:
        - author
    - work: hadiyya
      at: 2/389
      for:
        - author
    - work: kahhala
      at: 7/66
      for:
        - author
  review:
    status: model-labelled

- id: husn-al-uswa
  name:
    ar: حسن الأسوة بما ثبت من الله ورسوله في النسوة
    en: Husn al-Uswa
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 3485
      editor: مصطفى الخن ومحي الدين مستو
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1401/1981
  ids:
    openiti: 1307Qannawji.HusnUswa
  sources:
    - work: zirikli
      at: صديق حسن خان
      for:
        - author
  review:
    status: model-labelled

- id: rihlat-al-siddiq-ila-al-balad-al-atiq
  name:
    ar: رحلة الصديق إلى البلد العتيق
    en: Rihlat al-Siddiq ila al-Balad al-Atiq
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17101
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1428/2007
  ids:
    openiti: 1307Qannawji.Rihla
  review:
    status: model-labelled

- id: qatf-al-thamar-fi-bayan-aqidat-ahl-al-athar
  name:
    ar: قطف الثمر في بيان عقيدة أهل الأثر
    en: Qatf al-Thamar fi Bayan Aqidat Ahl al-Athar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 3874
      publisher: وزارة الشؤون الإسلامية والأوقاف والدعوة والإرشاد
      year: 1421
  ids:
    openiti: 1307Qannawji.QatfThamar
  review:
    status: model-labelled

- id: luqtat-al-ajlan
  name:
    ar: لقطة العجلان مما تمس إلى معرفته حاجة الإنسان
    en: Luqtat al-Ajlan
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 10739
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405/1985
  ids:
    openiti: 1307Qannawji.LuqtatCajlan
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - author
  review:
    status: model-labelled

- id: nashwat-al-sakran
  name:
    ar: نشوة السكران من صهباء تذكار الغزلان
    en: Nashwat al-Sakran
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 28173
      publisher: المطبعة الرحمانية
      year: 1338/1920
      volumes: 1
  ids:
    openiti: 1307Qannawji.NashwatSakran
  sources:
    - work: zirikli
      at: صديق حسن خان
      for:
        - author
  review:
    status: model-labelled

- id: nayl-al-maram-min-tafsir-ayat-al-ahkam
  name:
    ar: نيل المرام من تفسير آيات الأحكام
    en: Nayl al-Maram min Tafsir Ayat al-Ahkam
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 9759
      editor: محمد حسن إسماعيل وأحمد فريد المزيدي
      publisher: دار الكتب العلمية
      year: 2003 CE
  ids:
    openiti: 1307Qannawji.NaylMaram
  sources:
    - work: hadiyya
      at: 2/390
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: yaqazat-uli-al-itibar
  name:
    ar: يقظة أولي الاعتبار
    en: Yaqazat Uli al-I'tibar
  genres:
    - piety
  prominence: 1
  aliases:
    full-title:
      - يقظة أولي الاعتبار مما ورد في ذكر النار وأصحاب النار
  editions:
    - shamela: 6879
      editor: أحمد حجازي السقا
      publisher: مكتبة عاطف
  ids:
    openiti: 1307Qannawji.Yaqza
  sources:
    - work: hadiyya
      at: 2/390
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghusn-al-ban-al-muriq
  name:
    ar: غصن البان المورق بمحسنات البيان
    en: Ghusn al-Ban al-Muriq bi-Muhassinat al-Bayan
    translit: Ghuṣn al-bān al-mūriq bi-muḥassināt al-bayān
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/147
      for:
        - name
        - author
    - work: kahhala
      at: 10/90
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alam-al-khaffaq
  name:
    ar: العلم الخفاق من علم الاشتقاق
    en: al-Alam al-Khaffaq min Ilm al-Ishtiqaq
    translit: al-ʻAlam al-khaffāq min ʻilm al-ishtiqāq
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/118
      for:
        - author
      says:
        name: العلم الخفاق في علم الاشتقاق
    - work: kahhala
      at: 10/90
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laff-al-qimat
  name:
    ar: لف القماط على تصحيح بعض ما استعملته العامة من الأغلاط
    en: Laff al-Qimat ala Tashih Ba'd ma Ista'malathu al-Amma min al-Aghlat
    translit: Laff al-qimāṭ ʻalá taṣḥīḥ baʻḍ mā istaʻmalathu al-ʻāmmah min al-aghlāṭ
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - author
    - work: idah
      at: 2/407
      for:
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - author
  review:
    status: model-labelled

- id: al-ibra-mimma-jaa
  name:
    ar: العبرة مما جاء في الغزو والشهادة والهجرة
    en: al-Ibra mimma Ja'a fi al-Ghazw wa-l-Shahada wa-l-Hijra
    translit: al-ʻIbrah mimmā jāʼa fī al-ghazw wa-al-shahādah wa-al-hijrah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/91
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awn-al-bari
  name:
    ar: عون الباري لحل أدلة البخاري
    en: Awn al-Bari li-Hall Adillat al-Bukhari
    translit: ʻAwn al-Bārī li-ḥall adillat al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - al-tajrid-al-sarih
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/130
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husul-al-mamul
  name:
    ar: حصول المأمول من علم الأصول
    en: Husul al-Ma'mul min Ilm al-Usul
    translit: Ḥuṣūl al-maʼmūl min ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - irshad-al-fuhul
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/407
      for:
        - name
        - author
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tariqa-al-muthla
  name:
    ar: الطريقة المثلى
    en: al-Tariqa al-Muthla
    translit: al-Ṭarīqah al-muthlá
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: صديق حسن خان
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-nubala-al-muttaqin
  name:
    ar: إتحاف النبلاء المتقين بإحياء مآثر الفقهاء المحدثين
    en: Ithaf al-Nubala al-Muttaqin bi-Ihya Ma'athir al-Fuqaha al-Muhaddithin
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idrak-li-takhrij-ahadith-radd-al-ishrak
  name:
    ar: الإدراك لتخريج أحاديث رد الإشراك
    en: al-Idrak li-Takhrij Ahadith Radd al-Ishrak
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idhaa-li-ma-kana-wa-ma-yakun-bayna-yaday-al-saa
  name:
    ar: الإذاعة لما كان وما يكون بين يدي الساعة
    en: al-Idha'a li-Ma Kana wa-Ma Yakun bayna Yaday al-Sa'a
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/52
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ifadat-al-shuyukh-bi-miqdar-al-nasikh-wa-l-mansukh
  name:
    ar: إفادة الشيوخ بمقدار الناسخ والمنسوخ
    en: Ifadat al-Shuyukh bi-Miqdar al-Nasikh wa-l-Mansukh
  language: fa
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iklil-al-karama-fi-tibyan-maqasid-al-imama
  name:
    ar: إكليل الكرامة في تبيان مقاصد الإمامة
    en: Iklil al-Karama fi Tibyan Maqasid al-Imama
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intiqad-al-rajih-fi-sharh-al-itiqad-al-sahih
  name:
    ar: الانتقاد الرجيح في شرح الاعتقاد الصحيح
    en: al-Intiqad al-Rajih fi Sharh al-I'tiqad al-Sahih
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - al-itiqad-al-sahih-shah-wali-allah
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/131
      for:
        - name
        - author
  review:
    status: model-labelled

- id: budur-al-ahilla-min-rabt-al-masail-bi-l-adilla
  name:
    ar: بدور الأهلة من ربط المسائل بالأدلة
    en: Budur al-Ahilla min Rabt al-Masa'il bi-l-Adilla
  language: fa
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-raid-fi-sharh-al-aqaid
  name:
    ar: بغية الرائد في شرح العقائد
    en: Bughyat al-Ra'id fi Sharh al-Aqa'id
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-sul-min-aqdiyat-al-rasul
  name:
    ar: بلوغ السول من أقضية الرسول
    en: Bulugh al-Sul min Aqdiyat al-Rasul
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hujaj-al-karama-fi-athar-al-qiyama
  name:
    ar: حجج الكرامة في آثار القيامة
    en: Hujaj al-Karama fi Athar al-Qiyama
  language: fa
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/392
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khabiat-al-akwan
  name:
    ar: خبيئة الأكوان في افتراق الأمم على المذاهب والأديان
    en: Khabi'at al-Akwan fi Iftiraq al-Umam ala al-Madhahib wa-l-Adyan
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/427
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-janna-fi-tarajim-ahl-al-sunna
  name:
    ar: رياض الجنة في تراجم أهل السنة
    en: Riyad al-Janna fi Tarajim Ahl al-Sunna
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalil-al-talib-ala-arjah-al-matalib
  name:
    ar: دليل الطالب على أرجح المطالب
    en: Dalil al-Talib ala Arjah al-Matalib
  language: fa
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - author
      says:
        name: دليل الطالب إلى أرجح المطالب
    - work: idah
      at: 1/479
      for:
        - author
      says:
        name: دليل الطالب إلى ارجح المطالب
  review:
    status: model-labelled

- id: dhukhr-al-muhti-min-adab-al-mufti
  name:
    ar: ذخر المحتي من آداب المفتي
    en: Dhukhr al-Muhti min Adab al-Mufti
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silsilat-al-asjad-fi-dhikr-mashayikh-al-sanad
  name:
    ar: سلسلة العسجد في ذكر مشايخ السند
    en: Silsilat al-Asjad fi Dhikr Mashayikh al-Sanad
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sham-i-anjuman
  name:
    ar: شمع انجمن
    en: Sham-i Anjuman
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/57
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: zafar-al-ladi-bima-yajibu-fi-al-qada-ala-al-qadi
  name:
    ar: ظفر اللاضي بما يجب في القضاء على القاضي
    en: Zafar al-Ladi bima Yajibu fi al-Qada ala al-Qadi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/90
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qasd-al-sabil-ila-dhamm-al-kalam-wa-l-tawil
  name:
    ar: قصد السبيل إلى ذم الكلام والتأويل
    en: Qasd al-Sabil ila Dhamm al-Kalam wa-l-Ta'wil
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/227
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qada-al-arab-min-masalat-al-nasab
  name:
    ar: قضاء الأرب من مسألة النسب
    en: Qada al-Arab min Mas'alat al-Nasab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/234
      for:
        - author
  review:
    status: model-labelled

- id: misk-al-khitam-sharh-bulugh-al-maram
  name:
    ar: مسك الختام شرح بلوغ المرام
    en: Misk al-Khitam Sharh Bulugh al-Maram
  language: fa
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - bulugh-al-maram
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - author
      says:
        name: مسك الختام من شرح بلوغ المرام
    - work: idah
      at: 2/479
      for:
        - author
      says:
        name: مسك الختام من شرح بلوغ المرام
  review:
    status: model-labelled

- id: manhaj-al-wusul-ila-istilah-ahadith-al-rasul
  name:
    ar: منهج الوصول إلى اصطلاح أحاديث الرسول
    en: Manhaj al-Wusul ila Istilah Ahadith al-Rasul
  language: fa
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/389
      for:
        - name
        - author
    - work: idah
      at: 2/593
      for:
        - name
        - author
  review:
    status: model-labelled
