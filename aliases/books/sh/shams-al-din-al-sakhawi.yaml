- id: fath-al-mughith
  name:
    ar: فتح المغيث بشرح ألفية الحديث
    en: Fath al-Mughith
    translit: Fatḥ al-mughīth bi-sharḥ Alfīyat al-ḥadīth
  genres:
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - فتح المغيث
    english-gloss:
      - The Opening of the Helper
  editions:
    - shamela: 5963
      editor: علي حسين علي
      publisher: مكتبة السنة
      year: 1424/2003
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-al-iraqi
  ids:
    openiti: 0902Sakhawi.FathMughith
  sources:
    - work: kashf
      at: 1/156
      for:
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-hasana
  name:
    ar: المقاصد الحسنة في بيان كثير من الأحاديث المشتهرة على الألسنة
    en: al-Maqasid al-Hasana
    translit: al-Maqāṣid al-ḥasanah fī bayān kathīr min al-aḥādīth al-mushtahirah ʻalá al-alsinah
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - المقاصد الحسنة
    english-gloss:
      - The Good Purposes
  editions:
    - shamela: 23177
      editor: محمد عثمان الخشت
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1405/1985
      canonical: true
      reason: A widely cited printing.
    - shamela: 1263
      editor: الغماري
    - shamela: 1266
      publisher: مكتبة الميمنة المدنية
      place: المدينة المنورة
      year: 1439/2017
      volumes: 5
  ids:
    openiti: 0902Sakhawi.MaqasidHasana
  sources:
    - work: kashf
      at: 2/1779
      for:
        - author
    - work: kahhala
      at: 10/150
      for:
        - author
  review:
    status: model-labelled

- id: al-daw-al-lami
  name:
    ar: الضوء اللامع لأهل القرن التاسع
    en: al-Daw al-Lami
    translit: al-Ḍawʼ al-lāmiʻ li-ahl al-qarn al-tāsiʻ
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الضوء اللامع
    english-gloss:
      - The Shining Light on the People of the Ninth Century
      - The Brilliant Light
  editions:
    - shamela: 6675
      publisher: دار مكتبة الحياة
      place: بيروت
      volumes: 6
  ids:
    openiti: 0902Sakhawi.DawLamic
  sources:
    - work: kahhala
      at: 10/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-badi
  name:
    ar: القول البديع في الصلاة على الحبيب الشفيع
    en: al-Qawl al-Badi
    translit: al-Qawl al-badīʻ fī al-ṣalāh ʻalá al-ḥabīb al-shafīʻ
  genres:
    - piety
  prominence: 3
  aliases:
    short-title:
      - القول البديع
  editions:
    - shamela: 1391
      publisher: دار الريان للتراث
  ids:
    openiti: 0902Sakhawi.QawlBadic
  sources:
    - work: kashf
      at: 2/1362
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilan-bi-al-tawbikh
  name:
    ar: الإعلان بالتوبيخ لمن ذم أهل التوريخ
    en: al-I'lan bi-l-Tawbikh
    translit: al-Iʻlān bi-al-tawbīkh li-man dhamma ahl al-tawrīkh
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - الإعلان بالتوبيخ
    full-title:
      - الإعلان بالتوبيخ لمن ذم التاريخ
    english-title:
      - The Open Denunciation of the Adverse Critics of the Historians
  editions:
    - shamela: 34
      editor: سالم بن غتر بن سالم الظفيري
      publisher: دار الصميعي
      place: الرياض
      year: 1438/2017
  ids:
    openiti: 0902Sakhawi.IclanBiTawbikh
  sources:
    - work: kashf
      at: 1/128
      for:
        - author
  review:
    status: model-labelled

- id: al-jawahir-wa-al-durar
  name:
    ar: الجواهر والدرر في ترجمة شيخ الإسلام ابن حجر
    en: al-Jawahir wa-l-Durar
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الجواهر والدرر
  editions:
    - shamela: 17372
      editor: إبراهيم باجس عبد المجيد
      publisher: دار ابن حزم
      place: بيروت
      year: 1419/1999
      volumes: 3
  ids:
    openiti: 0902Sakhawi.JawahirWaDurar
  sources:
    - work: kashf
      at: 1/618
      for:
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-latifa
  name:
    ar: التحفة اللطيفة في تاريخ المدينة الشريفة
    en: al-Tuhfa al-Latifa
  genres:
    - biography
    - history
  prominence: 2
  aliases:
    short-title:
      - التحفة اللطيفة
  editions:
    - shamela: 1050
      place: المدينة المنورة
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 7434
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1414/1993
      volumes: 2
  ids:
    openiti: 0902Sakhawi.TuhfaLatifa
  sources:
    - work: openiti
      at: 0902Sakhawi.TuhfaLatifa
      for:
        - author
    - work: shamela
      at: "7434"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: istijlab-irtiqa-al-ghuraf
  name:
    ar: استجلاب ارتقاء الغرف بحب أقرباء الرسول وذوي الشرف
    en: Istijlab Irtiqa al-Ghuraf
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 151203
  ids:
    openiti: 0902Sakhawi.Istijlab
  sources:
    - work: idah
      at: 1/70
      for:
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-mardiyya
  name:
    ar: الأجوبة المرضية فيما سئل السخاوي عنه من الأحاديث النبوية
    en: al-Ajwiba al-Mardiyya
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 17878
      editor: محمد إسحاق محمد إبراهيم
      publisher: دار الراية
      year: 1418
      volumes: 3
  ids:
    openiti: 0902Sakhawi.AjwibaMurdiyya
  sources:
    - work: kashf
      at: 1/12
      for:
        - author
  review:
    status: model-labelled

- id: al-intihad-fi-khatm-al-shifa
  name:
    ar: الانتهاض في ختم الشفا لعياض
    en: al-Intihad fi Khatm al-Shifa
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17908
      editor: عبد اللطيف بن محمد الجيلاني
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  relations:
    study-of:
      - al-shifa-qadi-iyad
  ids:
    openiti: 0902Sakhawi.Intihad
  sources:
    - work: shamela
      at: "17908"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-buldaniyyat-shams-al-din-al-sakhawi
  name:
    ar: البلدانيات
    en: al-Buldaniyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3576
      editor: حسام بن محمد القطان
      publisher: دار العطاء
      place: الرياض
      year: 1422/2001
  ids:
    openiti: 0902Sakhawi.Buldaniyyat
  sources:
    - work: idah
      at: 1/29
      for:
        - author
  review:
    status: model-labelled

- id: al-tajrid-ala-al-tanqih
  name:
    ar: التجريد على التنقيح
    en: al-Tajrid ala al-Tanqih
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 132964
      editor: أبو الوليد هشام بن علي السعيدني وأبو تميم نادر مصطفى محمود
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1426/2005
  ids:
    openiti: 0902Sakhawi.TajridCalaTanqih
  sources:
    - work: openiti
      at: 0902Sakhawi.TajridCalaTanqih
      for:
        - author
  review:
    status: model-labelled

- id: iltimas-al-sad-fi-al-wafa-bi-al-wad
  name:
    ar: التماس السعد في الوفاء بالوعد
    en: Iltimas al-Sa'd fi al-Wafa bi-l-Wa'd
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 5675
      editor: عبد الله بن عبد الواحد الخميس
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1417/1997
  sources:
    - work: idah
      at: 1/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-al-abhar
  name:
    ar: التوضيح الأبهر لتذكرة ابن الملقن في علم الأثر
    en: al-Tawdih al-Abhar
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 8663
      publisher: مكتبة أضواء السلف
      year: 1418/1998
  relations:
    commentary-on:
      - al-tadhkira-fi-ulum-al-hadith
  ids:
    openiti: 0902Sakhawi.TawdihAbhar
  sources:
    - work: openiti
      at: 0902Sakhawi.TawdihAbhar
      for:
        - author
    - work: shamela
      at: "8663"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-maktum-fi-al-farq-bayna-al-malayn
  name:
    ar: السر المكتوم في الفرق بين المالين المحمود والمذموم
    en: al-Sirr al-Maktum fi al-Farq bayna al-Malayn
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1500
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الإمام مالك
      place: أبو ظبي
      year: 1425/2004
  ids:
    openiti: 0902Sakhawi.SirrMaktum
  sources:
    - work: idah
      at: 2/12
      for:
        - author
  review:
    status: model-labelled

- id: al-ghaya-fi-sharh-al-hidaya
  name:
    ar: الغاية في شرح الهداية في علم الرواية
    en: al-Ghaya fi Sharh al-Hidaya
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 5956
      editor: أبو عائش عبد المنعم إبراهيم
      publisher: مكتبة أولاد الشيخ للتراث
      year: 2001 CE
  relations:
    commentary-on:
      - al-hidaya-fi-ilm-al-riwaya
  ids:
    openiti: 0902Sakhawi.GhayaFiSharh
  sources:
    - work: openiti
      at: 0902Sakhawi.GhayaFiSharh
      for:
        - author
    - work: shamela
      at: "5956"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fakhr-al-mutawali
  name:
    ar: الفخر المتوالي فيمن انتسب للنبي من الخدم والموالي
    en: al-Fakhr al-Mutawali
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6585
      editor: مشهور حسن محمود سلمان
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1407/1987
  ids:
    openiti: 0902Sakhawi.FakhrMutawali
  sources:
    - work: openiti
      at: 0902Sakhawi.FakhrMutawali
      for:
        - author
    - work: shamela
      at: "6585"
      for:
        - author
  review:
    status: model-labelled

- id: al-qanaa-fi-ma-yahsun-al-ihata-min-ashrat-al-saa
  name:
    ar: القناعة في ما يحسن الإحاطة من أشراط الساعة
    en: al-Qana'a fi ma Yahsun al-Ihata min Ashrat al-Sa'a
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 127668
      editor: محمد بن عبد الوهاب العقيل
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1422/2002
  ids:
    openiti: 0902Sakhawi.Qanaca
  sources:
    - work: kahhala
      at: 10/150
      for:
        - author
  review:
    status: model-labelled

- id: al-mutakallimun-fi-al-rijal
  name:
    ar: المتكلمون في الرجال
    en: al-Mutakallimun fi al-Rijal
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26111
      editor: عبد الفتاح أبو غدة
      publisher: دار البشائر
      place: بيروت
      year: 1410/1990
  ids:
    openiti: 0902Sakhawi.MutakallimunFiRijal
  sources:
    - work: openiti
      at: 0902Sakhawi.MutakallimunFiRijal
      for:
        - author
    - work: shamela
      at: "26111"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-adhb-al-rawi
  name:
    ar: المنهل العذب الروي
    en: al-Manhal al-Adhb al-Rawi
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - المنهل العذب الروي في ترجمة قطب الأولياء النووي
  editions:
    - shamela: 317
  ids:
    openiti: 0902Sakhawi.ManhalCadhb
  sources:
    - work: idah
      at: 2/594
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asl-al-asil
  name:
    ar: الأصل الأصيل في تحريم النقل من التوراة والإنجيل
    en: al-Asl al-Asil fi Tahrim al-Naql min al-Tawrat wa-l-Injil
    translit: al-Aṣl al-aṣīl fī taḥrīm al-naql min al-Tawrāh wa-al-Injīl
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/107
      for:
        - author
      says:
        name: الأصل الأصيل في تحريم النظر في التوراة والإنجيل
    - work: kahhala
      at: 10/150
      for:
        - author
      says:
        name: الأصل الأصيل في تحريم النظر في التوراة والإنجيل
  review:
    status: model-labelled

- id: wajiz-al-kalam
  name:
    ar: وجيز الكلام في الذيل على دول الإسلام
    en: Wajiz al-Kalam fi al-Dhayl ala Duwal al-Islam
    translit: Wajīz al-kalām fī al-dhayl ʻalá Duwal al-Islām
  genres:
    - history
  prominence: 2
  sources:
    - work: fihrist
      at: work_3612
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-qari-wa-al-sami
  name:
    ar: عمدة القارئ والسامع في ختم الصحيح الجامع
    en: Umdat al-Qari wa-l-Sami fi Khatm al-Sahih al-Jami
    translit: ʻUmdat al-qāriʼ wa-al-sāmiʻ fī khatm al-Ṣaḥīḥ al-jāmiʻ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: sehavi-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhrij-ahadith-al-adilin
  name:
    ar: تخريج أحاديث العادلين
    en: Takhrij Ahadith al-Adilin
    translit: Takhrīj aḥādīth al-ʻādilīn
  genres:
    - takhrij
  prominence: 2
  sources:
    - work: tdv
      at: sehavi-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawajjuh-li-l-rabb-bi-daawat-al-karb
  name:
    ar: التوجه للرب بدعوات الكرب
    en: al-Tawajjuh li-l-Rabb bi-Da'awat al-Karb
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-nas-fi-manaqib-sayyidina-al-abbas
  name:
    ar: عمدة الناس في مناقب سيدنا العباس
    en: Umdat al-Nas fi Manaqib Sayyidina al-Abbas
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1172
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bustan-fi-masalat-al-ikhtitan
  name:
    ar: البستان في مسألة الاختتان
    en: al-Bustan fi Mas'alat al-Ikhtitan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 10/150
      for:
        - name
        - author
  review:
    status: model-labelled
