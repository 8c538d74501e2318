- id: al-futuhat-al-makkiyya
  name:
    ar: الفتوحات المكية
    en: al-Futuhat al-Makkiyya
    translit: al-Futūḥāt al-Makkīyah
  genres:
    - sufism
  prominence: 5
  aliases:
    short-title:
      - الفتوحات
    english-title:
      - The Meccan Revelations
    english-gloss:
      - The Meccan Openings
      - The Meccan Illuminations
  translations:
    - language: fr
      title: Les Illuminations de La Mecque
    - language: ru
      title: Мекканские откровения
    - language: tr
      title: Fütûhât-ı Mekkiyye
    - language: ur
      title: فتوحات مکیہ
  editions:
    - publisher: دار الكتب العربية الكبرى
      place: القاهرة
      year: 1329
      volumes: 4
    - editor: عثمان يحيى
      publisher: الهيئة المصرية العامة للكتاب
      place: القاهرة
      volumes: 14
  ids:
    openiti: 0638IbnCarabi.FutuhatMakkiyya
  sources:
    - work: kashf
      at: 2/1238
      for:
        - name
        - author
    - work: hadiyya
      at: 2/117
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
    - work: fihrist
      at: work_5047
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fusus-al-hikam
  name:
    ar: فصوص الحكم
    en: Fusus al-Hikam
    translit: Fuṣūṣ al-ḥikam
  genres:
    - sufism
    - philosophy
  prominence: 4
  aliases:
    short-title:
      - الفصوص
    english-title:
      - The Bezels of Wisdom
      - The Ringstones of Wisdom
      - The Seals of Wisdom
      - The Wisdom of the Prophets
    english-gloss:
      - The Gemstones of Wisdom
  translations:
    - language: fr
      title: La Sagesse des prophètes
    - language: fr
      title: Le Livre des chatons des sagesses
    - language: de
      title: Die Weisheit der Propheten
    - language: ru
      title: Геммы мудрости
    - language: tr
      title: Fusûsu'l-Hikem
  editions:
    - editor: أبو العلا عفيفي
      publisher: دار إحياء الكتب العربية
      place: القاهرة
      year: 1946 CE
  ids:
    openiti: 0638IbnCarabi.FususHikam
  sources:
    - work: kashf
      at: 2/1261
      for:
        - name
        - author
    - work: hadiyya
      at: 2/117
      for:
        - name
        - author
    - work: fihrist
      at: work_1037
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarjuman-al-ashwaq
  name:
    ar: ترجمان الأشواق
    en: Tarjuman al-Ashwaq
    translit: Tarjumān al-ashwāq
  genres:
    - poetry
    - sufism
  prominence: 3
  aliases:
    english-title:
      - The Translator of Desires
    english-gloss:
      - The Interpreter of Desires
      - The Interpreter of Ardent Desires
      - The Interpreter of Longings
  translations:
    - language: fr
      title: L'Interprète des désirs
    - language: tr
      title: Arzuların Tercümanı
    - language: de
      title: Der Übersetzer der Sehnsüchte
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: fihrist
      at: work_5162
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anqa-mughrib
  name:
    ar: عنقاء مغرب
    en: Anqa Mughrib
  genres:
    - sufism
  prominence: 2
  aliases:
    english-gloss:
      - The Book of the Fabulous Gryphon
  sources:
    - work: kashf
      at: 2/1173
      for:
        - name
        - author
    - work: hadiyya
      at: 2/116
      for:
        - name
        - author
    - work: fihrist
      at: work_7671
      for:
        - name
        - author
  review:
    status: model-labelled

- id: insha-al-dawair
  name:
    ar: إنشاء الدوائر
    en: Insha al-Dawa'ir
  genres:
    - sufism
  prominence: 2
  translations:
    - language: fr
      title: La Production des cercles
  sources:
    - work: hadiyya
      at: 2/114
      for:
        - author
  review:
    status: model-labelled

- id: ruh-al-quds
  name:
    ar: روح القدس
    en: Ruh al-Quds
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Sufis of Andalusia
  translations:
    - language: fr
      title: Les Soufis d'Andalousie
  sources:
    - work: kashf
      at: 1/915
      for:
        - name
        - author
    - work: hadiyya
      at: 2/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhadarat-al-abrar
  name:
    ar: محاضرة الأبرار ومسامرة الأخيار
    en: Muhadarat al-Abrar
  genres:
    - literature
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1610
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mishkat-al-anwar-fima-ruwiya-an-allah
  name:
    ar: مشكاة الأنوار فيما روي عن الله من الأخبار
    en: Mishkat al-Anwar fima Ruwiya an Allah
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    english-title:
      - Divine Sayings
  sources:
    - work: kashf
      at: 2/1694
      for:
        - author
    - work: hadiyya
      at: 2/120
      for:
        - author
  review:
    status: model-labelled

- id: al-tadbirat-al-ilahiyya
  name:
    ar: التدبيرات الإلهية
    en: al-Tadbirat al-Ilahiyya
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Divine Governance of the Human Kingdom
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawaqi-al-nujum
  name:
    ar: مواقع النجوم
    en: Mawaqi al-Nujum
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1890
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
    - work: kahhala
      at: 11/40
      for:
        - name
        - author
    - work: fihrist
      at: work_2727
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amr-al-muhkam-al-marbut
  name:
    ar: الأمر المحكم المربوط فيما يلزم أهل طريق الله من الشروط
    en: al-Amr al-Muhkam al-Marbut fima Yalzamu Ahl Tariq Allah min al-Shurut
    translit: al-Amr al-muḥkam al-marbūṭ fīmā yalzamu ahl ṭarīq Allāh min al-shurūṭ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/168
      for:
        - name
        - author
    - work: hadiyya
      at: 2/114
      for:
        - name
        - author
    - work: tdv
      at: ibnul-arabi-muhyiddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-al-alaq
  name:
    ar: ذخائر الأعلاق في شرح ترجمان الأشواق
    en: Dhakha'ir al-A'laq fi Sharh Tarjuman al-Ashwaq
    translit: Dhakhāʼir al-aʻlāq fī sharḥ Tarjumān al-ashwāq
  genres:
    - sufism
    - poetry
  prominence: 2
  relations:
    commentary-on:
      - tarjuman-al-ashwaq
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: fihrist
      at: work_2280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-ghawthiyya-li-muhyi-al-din-ibn-arabi
  name:
    ar: الرسالة الغوثية لمحيي الدين ابن عربي
    en: al-Risala al-Ghawthiyya li-Muhyi al-Din ibn Arabi
    translit: al-Risālah al-Ghawthīyah li-Muḥyī al-Dīn ibn ʻArabī
  attribution: disputed
  attribution_note: It also circulates under the name of Abd al-Qadir al-Jilani.
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/879
      for:
        - name
        - author
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: fihrist
      at: work_5250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-abdal
  name:
    ar: حلية الأبدال
    en: Hilyat al-Abdal
    translit: Ḥilyat al-abdāl
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: fihrist
      at: work_5011
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taj-al-tarajim-li-muhyi-al-din-ibn-arabi
  name:
    ar: تاج التراجم لمحيي الدين ابن عربي
    en: Taj al-Tarajim li-Muhyi al-Din ibn Arabi
    translit: Tāj al-tarājim li-Muḥyī al-Dīn ibn ʻArabī
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 0638IbnCarabi.TajTarajim
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: idah
      at: 1/209
      for:
        - name
        - author
    - work: openiti
      at: 0638IbnCarabi.TajTarajim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-azal-li-muhyi-al-din-ibn-arabi
  name:
    ar: كتاب الأزل لمحيي الدين ابن عربي
    en: Kitab al-Azal li-Muhyi al-Din ibn Arabi
    translit: Kitāb al-azal li-Muḥyī al-Dīn ibn ʻArabī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1389
      for:
        - name
        - author
    - work: hadiyya
      at: 2/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isfar-an-nataij-al-asfar
  name:
    ar: الإسفار عن نتائج الأسفار
    en: al-Isfar an Nata'ij al-Asfar
    translit: al-Isfār ʻan natāʼij al-asfār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/117
      for:
        - author
    - work: fihrist
      at: work_11184
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-wa-al-tafsil
  name:
    ar: الجمع والتفصيل في أسرار معاني التنزيل
    en: al-Jam wa-l-Tafsil fi Asrar Ma'ani al-Tanzil
    translit: al-Jamʻ wa-al-tafṣīl fī asrār maʻānī al-tanzīl
  genres:
    - tafsir
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
    - work: tdv
      at: ibnul-arabi-muhyiddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashahid-al-asrar-al-qudsiyya-wa-matali-al-anwar-al-ilahiyya
  name:
    ar: مشاهد الأسرار القدسية ومطالع الأنوار الإلهية
    en: Mashahid al-Asrar al-Qudsiyya wa-Matali al-Anwar al-Ilahiyya
    translit: Mashāhid al-asrār al-qudsīyah wa-maṭāliʻ al-anwār al-ilāhīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1691
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-muhyi-al-din-ibn-arabi
  name:
    ar: ديوان محيي الدين ابن عربي
    en: Diwan Muhyi al-Din ibn Arabi
    translit: Dīwān Muḥyī al-Dīn ibn ʻArabī
  genres:
    - poetry
    - sufism
  prominence: 2
  ids:
    openiti: 0638IbnCarabi.Diwan
  sources:
    - work: openiti
      at: 0638IbnCarabi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isra-ila-al-maqam-al-asra
  name:
    ar: الإسرا إلى المقام الأسرى
    en: al-Isra ila al-Maqam al-Asra
    translit: al-Isrā ilá al-maqām al-asrá
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/82
      for:
        - name
        - author
    - work: hadiyya
      at: 2/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awrad-al-usbu-li-muhyi-al-din-ibn-arabi
  name:
    ar: أوراد الأسبوع لمحيي الدين ابن عربي
    en: Awrad al-Usbu li-Muhyi al-Din ibn Arabi
    translit: Awrād al-usbūʻ li-Muḥyī al-Dīn ibn ʻArabī
  genres:
    - piety
  prominence: 2
  sources:
    - work: fihrist
      at: work_3107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ittihad-al-kawni
  name:
    ar: الاتحاد الكوني في حضرة الإشهاد العيني
    en: al-Ittihad al-Kawni fi Hadrat al-Ishhad al-Ayni
    translit: al-Ittiḥād al-kawnī fī ḥaḍrat al-ishhād al-ʻaynī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1384
      for:
        - author
    - work: hadiyya
      at: 2/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqsh-al-fusus
  name:
    ar: نقش الفصوص
    en: Naqsh al-Fusus
    translit: Naqsh al-Fuṣūṣ
  role: abridger
  genres:
    - sufism
  prominence: 2
  relations:
    abridgement-of:
      - fusus-al-hikam
  sources:
    - work: kashf
      at: 2/1975
      for:
        - name
        - author
    - work: hadiyya
      at: 2/121
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanazzul-al-amlak
  name:
    ar: تنزل الأملاك في حركات الأفلاك
    en: Tanazzul al-Amlak fi Harakat al-Aflak
    translit: Tanazzul al-amlāk fī ḥarakāt al-aflāk
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/494
      for:
        - name
        - author
    - work: hadiyya
      at: 2/115
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maratib-ulum-al-wahb
  name:
    ar: مراتب علوم الوهب
    en: Maratib Ulum al-Wahb
    translit: Marātib ʻulūm al-wahb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1650
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsad-al-asma
  name:
    ar: المقصد الأسمى في الإشارات
    en: al-Maqsad al-Asma fi al-Isharat
    translit: al-Maqṣad al-asmá fī al-ishārāt
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1805
      for:
        - name
        - author
    - work: hadiyya
      at: 2/120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabadi-wa-l-ghayat-muhyi-al-din-ibn-arabi
  name:
    ar: المبادئ والغايات لمحيي الدين ابن عربي
    en: al-Mabadi wa-l-Ghayat li-Muhyi al-Din Ibn Arabi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 2/1579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-ibn-arabi-ila-fakhr-al-din-al-razi
  name:
    ar: رسالة ابن عربي إلى فخر الدين الرازي
    en: Risalat Ibn Arabi ila Fakhr al-Din al-Razi
  genres:
    - sufism
  prominence: 1
  sources:
    - work: fihrist
      at: work_1049
      for:
        - author
      says:
        name: Letter to Fakhr al-Dīn al-Rāzī فخر الدين الرازي
  review:
    status: model-labelled

- id: risalat-al-anwar-muhyi-al-din-ibn-arabi
  name:
    ar: رسالة الأنوار لمحيي الدين ابن عربي
    en: Risalat al-Anwar li-Muhyi al-Din Ibn Arabi
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/849
      for:
        - name
        - author
    - work: tdv
      at: ibnul-arabi-muhyiddin
      for:
        - name
        - author
  review:
    status: model-labelled
