- id: al-taysir-fi-al-qiraat
  name:
    ar: التيسير في القراءات السبع
    en: al-Taysir fi al-Qira'at al-Sab
    translit: al-Taysīr fī al-qirāʼāt al-sabʻ
  genres:
    - recitation
  prominence: 4
  aliases:
    short-title:
      - التيسير
    english-gloss:
      - The Facilitation of the Seven Readings
  translations:
    - language: de
      title: Das Lehrbuch der sieben Koranlesungen
  editions:
    - shamela: 5527
      editor: اوتو تريزل
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1404/1984
      canonical: true
      reason: The older printing, whose pages are usually cited.
    - shamela: 147812
      editor: خلف حمود سالم الشغدلي
      publisher: دار الأندلس
      place: حائل
      year: 1436/2015
  ids:
    openiti: 0444AbuCamrDani.TaysirFiQiraatSabc
  sources:
    - work: kashf
      at: 1/520
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-al-dani
  name:
    ar: المقنع في رسم مصاحف الأمصار
    en: al-Muqni fi Rasm Masahif al-Amsar
    translit: al-Muqniʻ fī rasm maṣāḥif al-amṣār
  genres:
    - quranic-sciences
  prominence: 3
  aliases:
    short-title:
      - المقنع
  editions:
    - shamela: 10918
      editor: محمد الصادق قمحاوي
      publisher: مكتبة الكليات الأزهرية
      place: القاهرة
  ids:
    openiti: 0444AbuCamrDani.MuqnicFiRasmMasahif
  sources:
    - work: kashf
      at: 2/1809
      for:
        - author
  review:
    status: model-labelled

- id: jami-al-bayan-al-dani
  name:
    ar: جامع البيان في القراءات السبع
    en: Jami al-Bayan fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 37649
      publisher: جامعة الشارقة
      year: 1428/2007
      volumes: 4
  ids:
    openiti: 0444AbuCamrDani.JamicBayanFiQiraatSabc
  sources:
    - work: kashf
      at: 1/538
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhkam-fi-naqt-al-masahif
  name:
    ar: المحكم في نقط المصاحف
    en: al-Muhkam fi Naqt al-Masahif
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5552
      editor: عزة حسن
      publisher: دار الفكر
      place: دمشق
      year: 1407
  ids:
    openiti: 0444AbuCamrDani.MuhkamFiNaqtMasahif
  sources:
    - work: kashf
      at: 2/1617
      for:
        - author
    - work: hadiyya
      at: 1/653
      for:
        - author
  review:
    status: model-labelled

- id: al-muktafa-fi-al-waqf
  name:
    ar: المكتفى في الوقف والابتدا
    en: al-Muktafa fi al-Waqf wa-l-Ibtida
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26461
      editor: محيي الدين عبد الرحمن رمضان
      publisher: دار عمار
      year: 1422/2001
  ids:
    openiti: 0444AbuCamrDani.MuktafiFiWaqf
  sources:
    - work: kashf
      at: 2/1812
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-fi-add-ay-al-quran
  name:
    ar: البيان في عد آي القرآن
    en: al-Bayan fi Add Ay al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 5542
      editor: غانم قدوري الحمد
      publisher: مركز المخطوطات والتراث والوثائق
      place: الكويت
      year: 1414/1994
      volumes: 1
  ids:
    openiti: 0444AbuCamrDani.BayanFiCaddAyyQuran
  sources:
    - work: hadiyya
      at: 1/653
      for:
        - author
  review:
    status: model-labelled

- id: al-tahdid-fi-al-itqan
  name:
    ar: التحديد في الإتقان والتجويد
    en: al-Tahdid fi al-Itqan wa-l-Tajwid
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 26458
      editor: غانم قدوري حمد
      publisher: مكتبة دار الأنبار
      place: بغداد
      year: 1407
  ids:
    openiti: 0444AbuCamrDani.TahdidFiItqan
  sources:
    - work: kashf
      at: 1/355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - author
    - work: kahhala
      at: 6/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-al-warida-fi-al-fitan
  name:
    ar: السنن الواردة في الفتن
    en: al-Sunan al-Warida fi al-Fitan
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13034
      editor: رضاء الله بن محمد إدريس المباركفوري
      publisher: دار العاصمة
      place: الرياض
      year: 1416
  ids:
    openiti: 0444AbuCamrDani.SunanWarida
  sources:
    - work: openiti
      at: 0444AbuCamrDani.SunanWarida
      for:
        - author
    - work: shamela
      at: "13034"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahruf-al-saba-li-al-quran
  name:
    ar: الأحرف السبعة للقرآن
    en: al-Ahruf al-Sab'a li-l-Qur'an
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 5526
      editor: عبد المهيمن طحان
      publisher: مكتبة المنارة
      place: مكة المكرمة
      year: 1408
  relations:
    part-of:
      - jami-al-bayan-al-dani
  ids:
    openiti: 0444AbuCamrDani.AhrufSabca
  sources:
    - work: openiti
      at: 0444AbuCamrDani.AhrufSabca
      for:
        - author
    - work: shamela
      at: "5526"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-wafiya
  name:
    ar: الرسالة الوافية
    en: al-Risala al-Wafiya
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 26713
      editor: دغش بن شبيب العجمي
      publisher: دار الإمام أحمد
      place: الكويت
      year: 1421/2000
  ids:
    openiti: 0444AbuCamrDani.RisalaWafiya
  sources:
    - work: openiti
      at: 0444AbuCamrDani.RisalaWafiya
      for:
        - author
    - work: shamela
      at: "26713"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farq-bayna-al-dad-wa-al-za-abu-amr-al-dani
  name:
    ar: الفرق بين الضاد والظاء في كتاب الله وفي المشهور من الكلام
    en: al-Farq bayna al-Dad wa-l-Za
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 26988
      editor: حاتم صالح الضامن
      publisher: دار البشائر
      place: دمشق
      year: 1428/2007
      volumes: 1
  ids:
    openiti: 0444AbuCamrDani.FarqBaynaDadWaZa
  sources:
    - work: openiti
      at: 0444AbuCamrDani.FarqBaynaDadWaZa
      for:
        - author
    - work: shamela
      at: "26988"
      for:
        - author
  review:
    status: model-labelled

- id: al-naqt-abu-amr-al-dani
  name:
    ar: النقط
    en: al-Naqt
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 10920
      editor: محمد الصادق قمحاوي
      publisher: مكتبة الكليات الأزهرية
      place: القاهرة
  ids:
    openiti: 0444AbuCamrDani.Naqt
  sources:
    - work: shamela
      at: "10920"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-fi-ilm-al-hadith
  name:
    ar: كتاب في علم الحديث
    en: Kitab fi Ilm al-Hadith
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 30386
  ids:
    openiti: 0444AbuCamrDani.CilmHadith
  sources:
    - work: openiti
      at: 0444AbuCamrDani.CilmHadith
      for:
        - author
    - work: shamela
      at: "30386"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-qurra-li-al-dani
  name:
    ar: طبقات القراء للداني
    en: Tabaqat al-Qurra li-l-Dani
    translit: Ṭabaqāt al-qurrāʼ lil-Dānī
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1105
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudih-fi-al-fath-wa-al-imala
  name:
    ar: الموضح في الفتح والإمالة
    en: al-Mudih fi al-Fath wa-l-Imala
    translit: al-Mūḍiḥ fī al-fatḥ wa-al-imālah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1904
      for:
        - name
        - author
    - work: kahhala
      at: 6/254
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-urjuza-al-munabbiha
  name:
    ar: الأرجوزة المنبهة
    en: al-Urjuza al-Munabbiha
    translit: al-Urjūzah al-munabbihah
  genres:
    - recitation
  prominence: 2
  ids:
    openiti: 0444AbuCamrDani.UrjuzaMunabbiha
  sources:
    - work: openiti
      at: 0444AbuCamrDani.UrjuzaMunabbiha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muhtawi-fi-al-qiraat-al-shawadhdh
  name:
    ar: المحتوي في القراءات الشواذ
    en: al-Muhtawi fi al-Qira'at al-Shawadhdh
    translit: al-Muḥtawī fī al-qirāʼāt al-shawādhdh
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1612
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mufradat-yaqub-li-al-dani
  name:
    ar: مفردة يعقوب للداني
    en: Mufradat Ya'qub li-l-Dani
    translit: Mufradat Yaʻqūb lil-Dānī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1773
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqtisad-fi-rasm-al-mushaf
  name:
    ar: الاقتصاد في رسم المصحف
    en: al-Iqtisad fi Rasm al-Mushaf
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/135
      for:
        - name
        - author
  review:
    status: model-labelled
