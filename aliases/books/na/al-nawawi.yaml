- id: riyad-al-salihin
  name:
    ar: رياض الصالحين
    en: Riyad al-Salihin
    translit: Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-collections
    - piety
  prominence: 5
  aliases:
    full-title:
      - رياض الصالحين من كلام سيد المرسلين
    english-title:
      - Gardens of the Righteous
      - The Meadows of the Righteous
    english-gloss:
      - Gardens of the Virtuous
      - Gardens of the Pious
  translations:
    - language: fr
      title: Les Jardins des vertueux
    - language: de
      title: Gärten der Tugendhaften
    - language: ru
      title: Сады праведных
    - language: id
      title: Taman Orang-orang Shalih
    - language: tr
      title: Riyâzü's-Sâlihîn
    - language: es
      title: Los jardines de los justos
  editions:
    - shamela: 12014
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1419/1998
      canonical: true
      reason: The widely circulated Risala printing.
    - shamela: 2348
      editor: ماهر الفحل
      publisher: دار ابن كثير
      place: دمشق
      year: 1428/2007
      volumes: 1
    - shamela: 512
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
  ids:
    openiti: 0676Nawawi.RiyadSalihin
  sources:
    - work: kashf
      at: 1/936
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-nawawiyya
  name:
    ar: الأربعون النووية
    en: al-Arba'un al-Nawawiyya
    translit: al-Arbaʻūn al-Nawawīyah
  genres:
    - hadith-collections
  prominence: 5
  aliases:
    full-title:
      - الأربعون في مباني الإسلام وقواعد الأحكام
    popular-name:
      - الأربعين النووية
      - أربعين النووي
      - الأربعون حديثا النووية
      - متن الأربعين النووية
    english-title:
      - Forty Hadith
      - An-Nawawi's Forty Hadith
    english-gloss:
      - The Forty Traditions of al-Nawawi
  translations:
    - language: fr
      title: Les Quarante Hadiths
    - language: de
      title: Das Buch der vierzig Hadithe
    - language: tr
      title: Kırk Hadis
    - language: ru
      title: Сорок хадисов ан-Навави
    - language: id
      title: Hadits Arbain
    - language: ur
      title: اربعین نووی
  editions:
    - shamela: 12836
      editor: قصي محمد نورس الحلاق وأنور بن أبي بكر الشيخي
      publisher: دار المنهاج
      place: بيروت
      year: 1430/2009
      canonical: true
      reason: Al-Nawawi's own text, without Ibn Rajab's additions.
    - shamela: 147927
      editor: الشربيني بن فايق الشربيني
  ids:
    openiti: 0676Nawawi.ArbacunaNawawiyya
  sources:
    - work: kashf
      at: 1/59
      for:
        - author
  review:
    status: model-labelled

- id: al-adhkar-al-nawawi
  name:
    ar: الأذكار
    en: al-Adhkar
    translit: al-Adhkār
  genres:
    - piety
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - حلية الأبرار وشعار الأخيار في تلخيص الدعوات والأذكار
      - الأذكار المنتخبة من كلام سيد الأبرار
    popular-name:
      - الأذكار النووية
    english-title:
      - The Book of Remembrances
    english-gloss:
      - The Book of Invocations
  translations:
    - language: tr
      title: Dualar ve Zikirler
  editions:
    - shamela: 1956
      editor: عبد القادر الأرنؤوط
      publisher: دار الفكر
      place: بيروت
      canonical: true
      reason: The widely reprinted edition of Abd al-Qadir al-Arna'ut.
    - shamela: 13566
      editor: محيي الدين مستو
      publisher: دار ابن كثير
      place: دمشق
      year: 1410/1990
    - shamela: 10639
      editor: بسام عبد الوهاب الجابي
      publisher: دار ابن حزم
      year: 1425/2004
  ids:
    openiti: 0676Nawawi.Adhkar
  sources:
    - work: kashf
      at: 1/688
      for:
        - author
    - work: hadiyya
      at: 2/525
      for:
        - author
  review:
    status: model-labelled

- id: sharh-al-nawawi-ala-muslim
  name:
    ar: المنهاج شرح صحيح مسلم بن الحجاج
    en: al-Minhaj Sharh Sahih Muslim
    translit: al-Minhāj sharḥ Ṣaḥīḥ Muslim ibn al-Ḥajjāj
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - شرح صحيح مسلم
      - شرح مسلم
    popular-name:
      - شرح النووي على مسلم
      - صحيح مسلم بشرح النووي
      - شرح النووي
    english-gloss:
      - Al-Nawawi's Commentary on Sahih Muslim
  translations:
    - language: id
      title: Syarah Shahih Muslim
  editions:
    - shamela: 1711
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1392
      volumes: 9
  relations:
    commentary-on:
      - sahih-muslim
  ids:
    openiti: 0676Nawawi.MinhajFiSharhMuslim
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - author
  review:
    status: model-labelled

- id: al-majmu-sharh-al-muhadhdhab
  name:
    ar: المجموع شرح المهذب
    en: al-Majmu Sharh al-Muhadhdhab
    translit: al-Majmūʻ sharḥ al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - المجموع
      - شرح المهذب
    english-gloss:
      - "The Compendium: Commentary on the Muhadhdhab"
  editions:
    - shamela: 2186
      publisher: إدارة الطباعة المنيرية
      year: 1344-1347
      volumes: 9
  relations:
    commentary-on:
      - al-muhadhdhab
  ids:
    openiti: 0676Nawawi.Majmuc
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
  review:
    status: model-labelled

- id: minhaj-al-talibin
  name:
    ar: منهاج الطالبين وعمدة المفتين
    en: Minhaj al-Talibin
    translit: Minhāj al-ṭālibīn wa-ʻumdat al-muftīn
  genres:
    - shafii-fiqh
  prominence: 4
  aliases:
    short-title:
      - منهاج الطالبين
      - المنهاج
    english-title:
      - "Minhaj et Talibin: A Manual of Muhammadan Law"
    english-gloss:
      - The Path of the Seekers
      - The Way of the Students
  translations:
    - language: fr
      title: Le Guide des zélés croyants
  editions:
    - shamela: 12096
      editor: عوض قاسم أحمد عوض
      publisher: دار الفكر
      year: 1425/2005
  relations:
    abridgement-of:
      - al-muharrar-al-rafii
  ids:
    openiti: 0676Nawawi.MinhajTalibin
  sources:
    - work: kashf
      at: 2/1875
      for:
        - author
    - work: hadiyya
      at: 2/525
      for:
        - author
    - work: fihrist
      at: work_687
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-talibin
  name:
    ar: روضة الطالبين وعمدة المفتين
    en: Rawdat al-Talibin
    translit: Rawḍat al-ṭālibīn wa-ʻumdat al-muftīn
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - روضة الطالبين
      - الروضة
    english-gloss:
      - The Garden of the Seekers
      - The Meadow of the Students
  editions:
    - shamela: 499
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1412/1991
      volumes: 12
  relations:
    abridgement-of:
      - fath-al-aziz
  ids:
    openiti: 0676Nawawi.RawdatTalibin
  sources:
    - work: hadiyya
      at: 2/525
      for:
        - author
    - work: kahhala
      at: 13/202
      for:
        - name
        - author
    - work: fihrist
      at: work_2357
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tibyan-fi-adab-hamalat-al-quran
  name:
    ar: التبيان في آداب حملة القرآن
    en: al-Tibyan fi Adab Hamalat al-Qur'an
    translit: al-Tibyān fī ādāb ḥamalat al-Qurʼān
  genres:
    - quranic-sciences
    - piety
  prominence: 4
  aliases:
    short-title:
      - التبيان
    english-title:
      - Etiquette with the Quran
    english-gloss:
      - The Exposition of the Etiquette of the Bearers of the Quran
  translations:
    - language: id
      title: Adab Penghafal Al-Qur'an
  editions:
    - shamela: 1969
      editor: محمد الحجار
      publisher: دار ابن حزم
      place: بيروت
      year: 1414/1994
  ids:
    openiti: 0676Nawawi.Tibyan
  sources:
    - work: kashf
      at: 1/340
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kahhala
      at: 13/202
      for:
        - name
        - author
    - work: fihrist
      at: work_10612
      for:
        - author
  review:
    status: model-labelled

- id: al-taqrib-wa-al-taysir
  name:
    ar: التقريب والتيسير
    en: al-Taqrib wa-l-Taysir
    translit: al-Taqrīb wa-al-taysīr
  role: abridger
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    full-title:
      - التقريب والتيسير لمعرفة سنن البشير النذير
    popular-name:
      - تقريب النواوي
  editions:
    - shamela: 5586
      editor: محمد عثمان الخشت
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1405/1985
  relations:
    abridgement-of:
      - irshad-tullab-al-haqaiq
  ids:
    openiti: 0676Nawawi.Taqrib
  sources:
    - work: kashf
      at: 1/465
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-tullab-al-haqaiq
  name:
    ar: إرشاد طلاب الحقائق إلى معرفة سنن خير الخلائق
    en: Irshad Tullab al-Haqa'iq
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - إرشاد طلاب الحقائق
  editions:
    - shamela: 127654
      editor: عبد الباري فتح الله السلفي
      publisher: مكتبة الإيمان
      place: المدينة المنورة
      year: 1408/1987
      volumes: 2
  relations:
    abridgement-of:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0676Nawawi.IrshadTullabHaqaiq
  sources:
    - work: openiti
      at: 0676Nawawi.IrshadTullabHaqaiq
      for:
        - author
    - work: shamela
      at: "127654"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-asma-wa-al-lughat
  name:
    ar: تهذيب الأسماء واللغات
    en: Tahdhib al-Asma wa-l-Lughat
    translit: Tahdhīb al-asmāʼ wa-al-lughāt
  genres:
    - biography
    - dictionaries
  prominence: 3
  editions:
    - shamela: 9702
  ids:
    openiti: 0676Nawawi.TahdhibAsma
  sources:
    - work: kashf
      at: 1/514
      for:
        - name
        - author
    - work: kahhala
      at: 13/202
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bustan-al-arifin-al-nawawi
  name:
    ar: بستان العارفين
    en: Bustan al-Arifin
    translit: Bustān al-ʻārifīn
  genres:
    - piety
  prominence: 3
  aliases:
    english-title:
      - The Garden of the Gnostics
  editions:
    - shamela: 12719
      publisher: دار الريان للتراث
  ids:
    openiti: 0676Nawawi.BustanCarifin
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-fi-manasik-al-hajj
  name:
    ar: الإيضاح في مناسك الحج والعمرة
    en: al-Idah fi Manasik al-Hajj wa-l-Umra
  genres:
    - shafii-fiqh
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 96232
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1414/1994
  ids:
    openiti: 0676Nawawi.IdahFiManasikHajj
  sources:
    - work: kashf
      at: 1/210
      for:
        - author
    - work: hadiyya
      at: 2/524
      for:
        - author
  review:
    status: model-labelled

- id: fatawa-al-nawawi
  name:
    ar: فتاوى النووي
    en: Fatawa al-Nawawi
  genres:
    - fatwas
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - المسائل المنثورة
  editions:
    - shamela: 497
      editor: محمد الحجار
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1417/1996
  ids:
    openiti: 0676Nawawi.MasailManthura
  sources:
    - work: shamela
      at: "497"
      for:
        - author
  review:
    status: model-labelled

- id: khulasat-al-ahkam
  name:
    ar: خلاصة الأحكام
    en: Khulasat al-Ahkam
  genres:
    - hadith-collections
    - takhrij
  prominence: 2
  editions:
    - shamela: 5920
      editor: حسين إسماعيل الجمل
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1418/1997
      volumes: 2
  ids:
    openiti: 0676Nawawi.KhulasatAhkam
  sources:
    - work: kashf
      at: 1/717
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-fatwa-wa-al-mufti-wa-al-mustafti
  name:
    ar: آداب الفتوى والمفتي والمستفتي
    en: Adab al-Fatwa wa-l-Mufti wa-l-Mustafti
  genres:
    - usul-al-fiqh
  prominence: 2
  editions:
    - shamela: 6345
      editor: بسام عبد الوهاب الجابي
      publisher: دار الفكر
      place: دمشق
      year: 1408/1988
  relations:
    part-of:
      - al-majmu-sharh-al-muhadhdhab
  ids:
    openiti: 0676Nawawi.AdabFatwa
  sources:
    - work: openiti
      at: 0676Nawawi.AdabFatwa
      for:
        - author
    - work: shamela
      at: "6345"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-usul-wa-al-dawabit
  name:
    ar: الأصول والضوابط
    en: al-Usul wa-l-Dawabit
  genres:
    - legal-maxims
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6285
      editor: محمد حسن هيتو
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1406/1986
  ids:
    openiti: 0676Nawawi.UsulWaDawabit
  sources:
    - work: kashf
      at: 1/115
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ijaz-fi-sharh-sunan-abi-dawud
  name:
    ar: الإيجاز في شرح سنن أبي داود
    en: al-Ijaz fi Sharh Sunan Abi Dawud
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 5064
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: الدار الأثرية
      place: عمّان
      year: 1428/2007
  relations:
    commentary-on:
      - sunan-abi-dawud
  ids:
    openiti: 0676Nawawi.IjazFiSharhSunanAbiDawud
  sources:
    - work: openiti
      at: 0676Nawawi.IjazFiSharhSunanAbiDawud
      for:
        - author
    - work: shamela
      at: "5064"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrir-alfaz-al-tanbih
  name:
    ar: تحرير ألفاظ التنبيه
    en: Tahrir Alfaz al-Tanbih
  genres:
    - dictionaries
    - shafii-fiqh
  prominence: 2
  aliases:
    popular-name:
      - تحرير التنبيه
  editions:
    - shamela: 7043
      editor: عبد الغني الدقر
      publisher: دار القلم
      place: دمشق
      year: 1408
      volumes: 1
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  ids:
    openiti: 0676Nawawi.TahrirAlfaz
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - author
  review:
    status: model-labelled

- id: juz-fihi-dhikr-itiqad-al-salaf-fi-al-huruf-wa-al-aswat
  name:
    ar: جزء فيه ذكر اعتقاد السلف في الحروف والأصوات
    en: Juz fihi Dhikr I'tiqad al-Salaf fi al-Huruf wa-l-Aswat
  attribution: disputed
  attribution_note: Its ascription to al-Nawawi is contested.
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 11137
      editor: أحمد بن علي الدمياطي
      publisher: مكتبة الأنصار
  review:
    status: model-labelled

- id: daqaiq-al-minhaj
  name:
    ar: دقائق المنهاج
    en: Daqa'iq al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6134
      editor: إياد أحمد الغوج
      publisher: دار ابن حزم
      place: بيروت
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 0676Nawawi.DaqaiqMinhaj
  sources:
    - work: openiti
      at: 0676Nawawi.DaqaiqMinhaj
      for:
        - author
    - work: shamela
      at: "6134"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hizb-al-nawawi
  name:
    ar: حزب النووي
    en: Hizb al-Nawawi
    translit: Ḥizb al-Nawawī
  genres:
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_10492
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarkhis-fi-al-ikram
  name:
    ar: الترخيص في الإكرام بالقيام لذوي الفضل والمزية من أهل الإسلام
    en: al-Tarkhis fi al-Ikram bi-l-Qiyam li-Dhawi al-Fadl wa-l-Maziyya min Ahl al-Islam
    translit: al-Tarkhīṣ fī al-ikrām bi-al-qiyām li-dhawī al-faḍl wa-al-mazīyah min ahl al-Islām
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/398
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-ila-bayan-al-asma-al-mubhamat
  name:
    ar: الإشارات إلى بيان الأسماء المبهمات
    en: al-Isharat ila Bayan al-Asma al-Mubhamat
    translit: al-Ishārāt ilá bayān al-asmāʼ al-mubhamāt
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/96
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - author
  review:
    status: model-labelled

- id: al-tahqiq-li-al-nawawi
  name:
    ar: التحقيق للنووي
    en: al-Tahqiq li-l-Nawawi
    translit: al-Taḥqīq lil-Nawawī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/379
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-talib-al-nabih
  name:
    ar: تحفة الطالب النبيه
    en: Tuhfat al-Talib al-Nabih
    translit: Tuḥfat al-ṭālib al-nabīh
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-tanbih-al-shirazi
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: idah
      at: 1/252
      for:
        - name
        - author
  review:
    status: model-labelled
