- id: maqayis-al-lugha
  name:
    ar: مقاييس اللغة
    en: Maqayis al-Lugha
    translit: Maqāyīs al-lughah
  genres:
    - dictionaries
  prominence: 4
  aliases:
    short-title:
      - المقاييس
    full-title:
      - معجم مقاييس اللغة
    english-gloss:
      - Analogical Templates of Language
      - The Standards of Language
  editions:
    - shamela: 21710
  ids:
    openiti: 0395IbnFarisQazwini.MucjamMaqayis
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 2/40
      for:
        - name
        - author
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sahibi
  name:
    ar: الصاحبي في فقه اللغة
    en: al-Sahibi fi Fiqh al-Lugha
    translit: al-Ṣāḥibī fī fiqh al-lughah
  genres:
    - philology
  prominence: 3
  aliases:
    short-title:
      - الصاحبي
    full-title:
      - الصاحبي في فقه اللغة العربية ومسائلها وسنن العرب في كلامها
  editions:
    - shamela: 9977
      publisher: دار الكتب العلمية
      year: 1418/1997
  ids:
    openiti: 0395IbnFarisQazwini.Sahibi
  sources:
    - work: kashf
      at: 2/1068
      for:
        - author
    - work: kahhala
      at: 2/40
      for:
        - author
    - work: zirikli
      at: ابن فارس
      for:
        - author
  review:
    status: model-labelled

- id: mujmal-al-lugha
  name:
    ar: مجمل اللغة
    en: Mujmal al-Lugha
    translit: Mujmal al-lughah
  genres:
    - dictionaries
  prominence: 3
  editions:
    - shamela: 9252
      editor: زهير عبد المحسن سلطان
      publisher: مؤسسة الرسالة
      place: بيروت
      volumes: 2
  ids:
    openiti: 0395IbnFarisQazwini.MujmalLugha
  sources:
    - work: kashf
      at: 2/1604
      for:
        - name
        - author
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kahhala
      at: 2/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abyat-al-istishhad
  name:
    ar: أبيات الاستشهاد
    en: Abyat al-Istishhad
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 965
  review:
    status: model-labelled

- id: al-itba-wa-al-muzawaja
  name:
    ar: الإتباع والمزاوجة
    en: al-Itba wa-l-Muzawaja
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 6933
      editor: كمال مصطفى
      publisher: مكتبة الخانجي
  ids:
    openiti: 0395IbnFarisQazwini.Ittibac
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hilyat-al-fuqaha
  name:
    ar: حلية الفقهاء
    en: Hilyat al-Fuqaha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 13256
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  ids:
    openiti: 0395IbnFarisQazwini.HilyatFuqaha
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kahhala
      at: 2/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-nayruz-ibn-faris
  name:
    ar: كتاب النيروز
    en: Kitab al-Nayruz
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 981
  sources:
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: makhadh-al-ilm
  name:
    ar: مأخذ العلم
    en: Ma'khadh al-Ilm
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 26675
      editor: محمد بن ناصر العجمي
      publisher: دار البشائر الإسلامية
      year: 1426/2005
  ids:
    openiti: 0395IbnFarisQazwini.MakhadhCilm
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mutakhayyar-al-alfaz
  name:
    ar: متخير الألفاظ
    en: Mutakhayyar al-Alfaz
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 14264
  ids:
    openiti: 0395IbnFarisQazwini.MutakhayyarAlfaz
  sources:
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
    - work: openiti
      at: 0395IbnFarisQazwini.MutakhayyarAlfaz
      for:
        - author
  review:
    status: model-labelled

- id: dhamm-al-khata
  name:
    ar: ذم الخطأ في الشعر
    en: Dhamm al-Khata fi al-Shi'r
    translit: Dhamm al-khaṭaʼ fī al-shiʻr
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/827
      for:
        - name
        - author
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
    - work: fihrist
      at: work_4385
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awjaz-al-siyar
  name:
    ar: أوجز السير لخير البشر
    en: Awjaz al-Siyar li-Khayr al-Bashar
    translit: Awjaz al-siyar li-khayr al-bashar
  genres:
    - sira
  prominence: 2
  sources:
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tamam-fasih-al-kalam
  name:
    ar: تمام فصيح الكلام
    en: Tamam Fasih al-Kalam
    translit: Tamām Faṣīḥ al-kalām
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - author
      says:
        name: تمام الفصيح في اللغة
    - work: fihrist
      at: work_10028
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lamat-li-ibn-faris
  name:
    ar: اللامات لابن فارس
    en: al-Lamat li-Ibn Faris
    translit: al-Lāmāt li-Ibn Fāris
  genres:
    - grammar
  prominence: 2
  sources:
    - work: zirikli
      at: ابن فارس
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-tawil-fi-tafsir-al-quran-li-ibn-faris
  name:
    ar: جامع التأويل في تفسير القرآن لابن فارس
    en: Jami al-Ta'wil fi Tafsir al-Qur'an li-Ibn Faris
    translit: Jāmiʻ al-taʼwīl fī tafsīr al-Qurʼān li-Ibn Fāris
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - author
      says:
        name: جامع التأويل في تفسير التنزيل
    - work: kahhala
      at: 2/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-intisar-li-thalab
  name:
    ar: الانتصار لثعلب
    en: al-Intisar li-Tha'lab
    translit: al-Intiṣār li-Thaʻlab
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/173
      for:
        - name
        - author
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: futya-faqih-al-arab
  name:
    ar: فتيا فقيه العرب
    en: Futya Faqih al-Arab
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - author
      says:
        name: فتاوى فقيه العرب
    - work: fihrist
      at: work_4387
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhamm-al-ghiba-ibn-faris
  name:
    ar: ذم الغيبة لابن فارس
    en: Dhamm al-Ghiba li-Ibn Faris
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
    - work: kashf
      at: 1/828
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-layl-wa-l-nahar-ibn-faris
  name:
    ar: الليل والنهار لابن فارس
    en: al-Layl wa-l-Nahar li-Ibn Faris
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/69
      for:
        - name
        - author
    - work: kashf
      at: 2/1454
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhlaq-al-nabi-ibn-faris
  name:
    ar: أخلاق النبي لابن فارس
    en: Akhlaq al-Nabi li-Ibn Faris
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-ibn-faris
  name:
    ar: خلق الإنسان لابن فارس
    en: Khalq al-Insan li-Ibn Faris
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/68
      for:
        - name
        - author
  review:
    status: model-labelled
