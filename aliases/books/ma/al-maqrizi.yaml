- id: mukhtasar-qiyam-al-layl
  name:
    ar: مختصر قيام الليل وقيام رمضان وكتاب الوتر
    en: Mukhtasar Qiyam al-Layl
  role: abridger
  attributed_to:
    - muhammad-ibn-nasr-al-marwazi
  genres:
    - hadith-collections
    - fiqh-topics
  prominence: 2
  aliases:
    short-title:
      - مختصر قيام الليل
      - قيام الليل
  editions:
    - shamela: 12872
      publisher: حديث أكادمي
      place: فيصل آباد
      year: 1408/1988
  relations:
    abridgement-of:
      - qiyam-al-layl-li-al-marwazi
  note: An abridgement of three books by Muhammad ibn Nasr al-Marwazi, which survive only in this form.
  disagreements:
    - about: author
      shamela: 12872
      reason: The catalogue files al-Maqrizi's abridgement under al-Marwazi, who wrote the originals.
  review:
    status: model-labelled

- id: khitat-al-maqrizi
  name:
    ar: المواعظ والاعتبار بذكر الخطط والآثار
    en: al-Mawa'iz wa-l-I'tibar
    translit: al-Mawāʻiẓ wa-al-iʻtibār bi-dhikr al-khiṭaṭ wa-al-āthār
  genres:
    - history
    - geography
  prominence: 4
  aliases:
    short-title:
      - الخطط
      - المواعظ والاعتبار
    popular-name:
      - خطط المقريزي
      - الخطط المقريزية
    english-gloss:
      - Admonitions and Reflections on the Quarters and Monuments
      - The Topography of Egypt and Cairo
  translations:
    - language: fr
      title: Description topographique et historique de l'Égypte
  editions:
    - shamela: 11500
      editor: أيمن فؤاد سيد
      canonical: true
      reason: Ayman Fu'ad Sayyid's critical edition.
    - shamela: 11566
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418
      volumes: 4
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1270
      volumes: 2
  ids:
    openiti: 0845Maqrizi.Mawaciz
  sources:
    - work: kashf
      at: 2/1889
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - name
        - author
    - work: fihrist
      at: work_237
      for:
        - author
  review:
    status: model-labelled

- id: al-suluk-al-maqrizi
  name:
    ar: السلوك لمعرفة دول الملوك
    en: al-Suluk li-Ma'rifat Duwal al-Muluk
    translit: al-Sulūk li-maʻrifat duwal al-mulūk
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - السلوك
    english-title:
      - A History of the Ayyubid Sultans of Egypt
    english-gloss:
      - The Path to Knowledge of the Dynasties of Kings
  translations:
    - language: fr
      title: Histoire des sultans mamlouks de l'Égypte
  editions:
    - shamela: 6667
      editor: محمد عبد القادر عطا
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1418/1997
      volumes: 8
  ids:
    openiti: 0845Maqrizi.Suluk
  sources:
    - work: kashf
      at: 2/1000
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
    - work: fihrist
      at: work_390
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittiaz-al-hunafa
  name:
    ar: اتعاظ الحنفا بأخبار الأئمة الفاطميين الخلفا
    en: Itti'az al-Hunafa
    translit: Ittiʻāẓ al-ḥunafā bi-akhbār al-aʼimmah al-Fāṭimīyīn al-khulafā
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - اتعاظ الحنفا
    english-title:
      - Towards a Shi'i Mediterranean Empire
  editions:
    - shamela: 176
      publisher: المجلس الأعلى للشؤون الإسلامية
      place: القاهرة
      volumes: 3
  ids:
    openiti: 0845Maqrizi.ItticazHunafa
  sources:
    - work: kashf
      at: 1/7
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
  review:
    status: model-labelled

- id: imta-al-asma
  name:
    ar: إمتاع الأسماع
    en: Imta al-Asma
  genres:
    - sira
  prominence: 2
  aliases:
    full-title:
      - إمتاع الأسماع بما للنبي من الأحوال والأموال والحفدة والمتاع
  editions:
    - shamela: 1524
      editor: محمد عبد الحميد النميسي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1420/1999
      volumes: 15
  ids:
    openiti: 0845Maqrizi.ImtacAsmac
  sources:
    - work: kashf
      at: 1/166
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tajrid-al-tawhid-al-mufid
  name:
    ar: تجريد التوحيد المفيد
    en: Tajrid al-Tawhid al-Mufid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 10045
      editor: طه محمد الزيني
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1409/1989
  ids:
    openiti: 0845Maqrizi.TajridTawhid
  sources:
    - work: kashf
      at: 1/345
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ighathat-al-umma
  name:
    ar: إغاثة الأمة بكشف الغمة
    en: Ighathat al-Umma
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - إغاثة الأمة
    english-title:
      - Mamluk Economics
  sources:
    - work: kashf
      at: 1/128
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: fihrist
      at: work_2475
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqaffa-al-kabir
  name:
    ar: المقفى الكبير
    en: al-Muqaffa al-Kabir
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 145334
      editor: محمد اليعلاوي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1427/2006
      volumes: 8
  ids:
    openiti: 0845Maqrizi.Muqaffa
  sources:
    - work: hadiyya
      at: 1/127
      for:
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-al-irab
  name:
    ar: البيان والإعراب عما بأرض مصر من الأعراب
    en: al-Bayan wa-l-I'rab
  genres:
    - genealogy
    - history
  prominence: 2
  editions:
    - shamela: 9226
  ids:
    openiti: 0845Maqrizi.Bayan
  sources:
    - work: kashf
      at: 1/262
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
    - work: fihrist
      at: work_2474
      for:
        - author
  review:
    status: model-labelled

- id: al-daw-al-sari-fi-marifat-khabar-tamim-al-dari
  name:
    ar: الضوء الساري في معرفة خبر تميم الداري
    en: al-Daw al-Sari fi Ma'rifat Khabar Tamim al-Dari
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 10830
  ids:
    openiti: 0845Maqrizi.DawSari
  sources:
    - work: kashf
      at: 2/1088
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rasail-al-maqrizi
  name:
    ar: رسائل المقريزي
    en: Rasa'il al-Maqrizi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 10710
      publisher: دار الحديث
      place: القاهرة
      year: 1419
      volumes: 1
  ids:
    openiti: 0845Maqrizi.Rasail
  sources:
    - work: openiti
      at: 0845Maqrizi.Rasail
      for:
        - author
    - work: shamela
      at: "10710"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-kamil-fi-al-duafa
  name:
    ar: مختصر الكامل في الضعفاء
    en: Mukhtasar al-Kamil fi al-Du'afa
  role: abridger
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5848
      editor: أيمن بن عارف الدمشقي
      publisher: مكتبة السنة
      place: القاهرة
      year: 1415/1994
  relations:
    abridgement-of:
      - al-kamil-fi-duafa-al-rijal
  ids:
    openiti: 0845Maqrizi.MukhtasarKamil
  sources:
    - work: openiti
      at: 0845Maqrizi.MukhtasarKamil
      for:
        - author
    - work: shamela
      at: "5848"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durar-al-uqud-al-farida
  name:
    ar: درر العقود الفريدة في تراجم الأعيان المفيدة
    en: Durar al-Uqud al-Farida fi Tarajim al-A'yan al-Mufida
    translit: Durar al-ʻuqūd al-farīdah fī tarājim al-aʻyān al-mufīdah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0845Maqrizi.DurarCuqud
  sources:
    - work: kashf
      at: 1/747
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: kahhala
      at: 2/11
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
    - work: tdv
      at: makrizi
      for:
        - name
        - author
    - work: openiti
      at: 0845Maqrizi.DurarCuqud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-turfa-al-ghariba
  name:
    ar: الطرفة الغريبة من أخبار وادي حضرموت العجيبة
    en: al-Turfa al-Ghariba min Akhbar Wadi Hadramawt al-Ajiba
    translit: al-Ṭurfah al-gharībah min akhbār Wādī Ḥaḍramawt al-ʻajībah
  genres:
    - geography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1110
      for:
        - author
      says:
        name: الطرفة الغريبة في أخبار حضرموت العجيبة
    - work: hadiyya
      at: 1/127
      for:
        - author
      says:
        name: الطرفة الغريبة في اخبار حضرموت العجيبة
    - work: zirikli
      at: المقريزي
      for:
        - author
      says:
        name: الطرفة الغريبة في أخبار حضرموت العجيبة
    - work: fihrist
      at: work_813
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhahab-al-masbuk
  name:
    ar: الذهب المسبوك في ذكر من حج من الخلفاء والملوك
    en: al-Dhahab al-Masbuk fi Dhikr man Hajja min al-Khulafa wa-l-Muluk
    translit: al-Dhahab al-masbūk fī dhikr man ḥajja min al-khulafāʼ wa-al-mulūk
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0845Maqrizi.DhahabMasbuk
  sources:
    - work: kashf
      at: 1/828
      for:
        - author
      says:
        name: الذهب المسبوك في ذكر من حج من الملوك
    - work: hadiyya
      at: 1/127
      for:
        - author
      says:
        name: الذهب المسبوك في ذكر من حج من الملوك
    - work: fihrist
      at: work_811
      for:
        - name
        - author
    - work: openiti
      at: 0845Maqrizi.DhahabMasbuk
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khabar-an-al-bashar
  name:
    ar: الخبر عن البشر
    en: al-Khabar an al-Bashar
    translit: al-Khabar ʻan al-bashar
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0845Maqrizi.KhabarCanBashar
  sources:
    - work: kashf
      at: 1/700
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
    - work: openiti
      at: 0845Maqrizi.KhabarCanBashar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nahl-ibar-al-nahl
  name:
    ar: نحل عبر النحل
    en: Nahl Ibar al-Nahl
    translit: Naḥl ʻibar al-naḥl
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
    - work: fihrist
      at: work_812
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-niza-wa-al-takhasum
  name:
    ar: النزاع والتخاصم فيما بين بني أمية وبني هاشم
    en: al-Niza wa-l-Takhasum fima bayna Bani Umayya wa-Bani Hashim
    translit: al-Nizāʻ wa-al-takhāṣum fīmā bayna Banī Umayyah wa-Banī Hāshim
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0845Maqrizi.NizacWaTakhasum
  sources:
    - work: kashf
      at: 1/485
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: idah
      at: 2/633
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
      says:
        name: التنازع والتخاصم في ما بين بني أمية وبني هاشم
    - work: fihrist
      at: work_2477
      for:
        - name
        - author
    - work: openiti
      at: 0845Maqrizi.NizacWaTakhasum
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shudhur-al-uqud
  name:
    ar: شذور العقود في ذكر النقود
    en: Shudhur al-Uqud fi Dhikr al-Nuqud
    translit: Shudhūr al-ʻuqūd fī dhikr al-nuqūd
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0845Maqrizi.ShudhurCuqud
  sources:
    - work: kashf
      at: 2/1030
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
    - work: openiti
      at: 0845Maqrizi.ShudhurCuqud
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awzan-wa-al-akyal-al-shariyya
  name:
    ar: الأوزان والأكيال الشرعية
    en: al-Awzan wa-l-Akyal al-Shar'iyya
    translit: al-Awzān wa-al-akyāl al-sharʻīyah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 0845Maqrizi.AwzanWaAkyal
  sources:
    - work: kashf
      at: 1/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: zirikli
      at: المقريزي
      for:
        - author
      says:
        name: الأوزان والأكيال
    - work: openiti
      at: 0845Maqrizi.AwzanWaAkyal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ilmam-bi-akhbar-man-bi-ard-al-habasha
  name:
    ar: الإلمام بأخبار من بأرض الحبشة من ملوك الإسلام
    en: al-Ilmam bi-Akhbar man bi-Ard al-Habasha min Muluk al-Islam
    translit: al-Ilmām bi-akhbār man bi-arḍ al-Ḥabashah min mulūk al-Islām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/158
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: idah
      at: 1/122
      for:
        - author
    - work: zirikli
      at: المقريزي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqasid-al-saniyya
  name:
    ar: المقاصد السنية في معرفة الأجسام المعدنية
    en: al-Maqasid al-Saniyya fi Ma'rifat al-Ajsam al-Ma'diniyya
    translit: al-Maqāṣid al-sanīyah fī maʻrifat al-ajsām al-maʻdinīyah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1780
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
    - work: fihrist
      at: work_2481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izalat-al-taab-wa-al-ana
  name:
    ar: إزالة التعب والعناء في معرفة الحال في الغناء
    en: Izalat al-Ta'ab wa-l-Ana fi Ma'rifat al-Hal fi al-Ghina
    translit: Izālat al-taʻab wa-al-ʻanāʼ fī maʻrifat al-ḥāl fī al-ghināʼ
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kashf
      at: 1/71
      for:
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ishara-wa-al-ilam
  name:
    ar: الإشارة والإعلام ببناء الكعبة البيت الحرام
    en: al-Ishara wa-l-I'lam bi-Bina al-Ka'ba al-Bayt al-Haram
    translit: al-Ishārah wa-al-iʻlām bi-bināʼ al-Kaʻbah al-Bayt al-Ḥarām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husul-al-inam-wa-al-mayr
  name:
    ar: حصول الإنعام والمير في سؤال خاتمة الخير
    en: Husul al-In'am wa-l-Mayr fi Su'al Khatimat al-Khayr
    translit: Ḥuṣūl al-inʻām wa-al-mayr fī suʼāl khātimat al-khayr
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/670
      for:
        - name
        - author
    - work: hadiyya
      at: 1/127
      for:
        - author
  review:
    status: model-labelled

- id: iqd-jawahir-al-asfat
  name:
    ar: عقد جواهر الأسفاط في أخبار مدينة الفسطاط
    en: Iqd Jawahir al-Asfat fi Akhbar Madinat al-Fustat
    translit: ʻIqd jawāhir al-asfāṭ fī akhbār madīnat al-Fusṭāṭ
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1150
      for:
        - author
      says:
        name: عقد جواهر الأسفاط من أخبار مدينة الفسطاط
    - work: hadiyya
      at: 1/127
      for:
        - author
      says:
        name: عقد جواهر في الأسفاط من اخبار مدينة الفسطاط
  review:
    status: model-labelled

- id: majma-al-faraid-wa-manba-al-fawaid
  name:
    ar: مجمع الفرائد ومنبع الفوائد
    en: Majma al-Fara'id wa-Manba al-Fawa'id
  genres:
    - compendia
  prominence: 1
  sources:
    - work: kahhala
      at: 2/11
      for:
        - author
      says:
        name: مجمع الفوائد ومنبع الفوائد
    - work: hadiyya
      at: 1/127
      for:
        - author
  review:
    status: model-labelled
