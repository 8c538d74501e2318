- id: al-ayyam
  name:
    ar: الأيام
    en: al-Ayyam
    translit: al-Ayyām
  genres:
    - literature
    - biography
  prominence: 4
  aliases:
    english-title:
      - The Days
      - An Egyptian Childhood
      - The Stream of Days
  translations:
    - language: fr
      title: Le Livre des jours
    - language: de
      title: Kindheitstage
    - language: tr
      title: Günlerin Kitabı
  editions:
    - publisher: دار المعارف
      place: القاهرة
      volumes: 3
  ids:
    openiti: 1392TahaHusayn.Ayyam
  review:
    status: model-labelled

- id: fi-al-shir-al-jahili
  name:
    ar: في الشعر الجاهلي
    en: Fi al-Shi'r al-Jahili
    translit: Fī al-shiʻr al-Jāhilī
  genres:
    - literature
  prominence: 3
  aliases:
    english-gloss:
      - On Pre-Islamic Poetry
  translations:
    - language: tr
      title: Cahiliye Şiiri Üzerine
  review:
    status: model-labelled

- id: hadith-al-arbia
  name:
    ar: حديث الأربعاء
    en: Hadith al-Arbi'a
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Wednesday Talks
  review:
    status: model-labelled

- id: mustaqbal-al-thaqafa-fi-misr
  name:
    ar: مستقبل الثقافة في مصر
    en: Mustaqbal al-Thaqafa fi Misr
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - The Future of Culture in Egypt
  review:
    status: model-labelled

- id: ala-hamish-al-sira
  name:
    ar: على هامش السيرة
    en: Ala Hamish al-Sira
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - On the Margin of the Prophet's Life
  review:
    status: model-labelled

- id: al-fitna-al-kubra
  name:
    ar: الفتنة الكبرى
    en: al-Fitna al-Kubra
  genres:
    - history
  prominence: 2
  translations:
    - language: fr
      title: La Grande Épreuve
  review:
    status: model-labelled

- id: dua-al-karawan
  name:
    ar: دعاء الكروان
    en: Du'a al-Karawan
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Call of the Curlew
  review:
    status: model-labelled

- id: adib-li-taha-husayn
  name:
    ar: أديب لطه حسين
    en: Adib li-Taha Husayn
    translit: Adīb li-Ṭāhā Ḥusayn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.Adib
  sources:
    - work: openiti
      at: 1392TahaHusayn.Adib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alwan-li-taha-husayn
  name:
    ar: ألوان لطه حسين
    en: Alwan li-Taha Husayn
    translit: Alwān li-Ṭāhā Ḥusayn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.Alwan
  sources:
    - work: openiti
      at: 1392TahaHusayn.Alwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bayna-bayna
  name:
    ar: بين بين
    en: Bayna bayna
    translit: Bayna bayna
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.BaynaBayna
  sources:
    - work: openiti
      at: 1392TahaHusayn.BaynaBayna
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fi-al-sayf-li-taha-husayn
  name:
    ar: في الصيف لطه حسين
    en: Fi al-Sayf li-Taha Husayn
    translit: Fī al-ṣayf li-Ṭāhā Ḥusayn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.FiSayf
  sources:
    - work: openiti
      at: 1392TahaHusayn.FiSayf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hubb-al-dai
  name:
    ar: الحب الضائع
    en: al-Hubb al-Da'i
    translit: al-Ḥubb al-ḍāʼiʻ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.HubbDaic
  sources:
    - work: openiti
      at: 1392TahaHusayn.HubbDaic
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-hayawan
  name:
    ar: جنة الحيوان
    en: Jannat al-Hayawan
    translit: Jannat al-ḥayawān
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.JannatHayawan
  sources:
    - work: openiti
      at: 1392TahaHusayn.JannatHayawan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jannat-al-shawk
  name:
    ar: جنة الشوك
    en: Jannat al-Shawk
    translit: Jannat al-shawk
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.JannatShawk
  sources:
    - work: openiti
      at: 1392TahaHusayn.JannatShawk
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ma-waraa-al-nahr-li-taha-husayn
  name:
    ar: ما وراء النهر لطه حسين
    en: Ma Wara'a al-Nahr li-Taha Husayn
    translit: Mā warāʼa al-nahr li-Ṭāhā Ḥusayn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MaWaraNahr
  sources:
    - work: openiti
      at: 1392TahaHusayn.MaWaraNahr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maa-abi-al
  name:
    ar: مع أبي العلاء في سجنه
    en: Ma'a Abi al-Ala fi Sijnihi
    translit: Maʻa Abī al-ʻAlāʼ fī sijnihi
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MacaAbiCalaFiSijnihi
  sources:
    - work: openiti
      at: 1392TahaHusayn.MacaAbiCalaFiSijnihi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-islam
  name:
    ar: مرآة الإسلام
    en: Mir'at al-Islam
    translit: Mirʼāt al-Islām
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MaratIslam
  sources:
    - work: openiti
      at: 1392TahaHusayn.MaratIslam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-baid-li-taha-husayn
  name:
    ar: من بعيد لطه حسين
    en: Min Ba'id li-Taha Husayn
    translit: Min baʻīd li-Ṭāhā Ḥusayn
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MinBacid
  sources:
    - work: openiti
      at: 1392TahaHusayn.MinBacid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-laghw-al-sayf
  name:
    ar: من لغو الصيف
    en: Min Laghw al-Sayf
    translit: Min laghw al-ṣayf
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MinLaghwSayf
  sources:
    - work: openiti
      at: 1392TahaHusayn.MinLaghwSayf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-damir-al-hadith
  name:
    ar: مرآة الضمير الحديث
    en: Mir'at al-Damir al-Hadith
    translit: Mirʼāt al-ḍamīr al-ḥadīth
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MiratDamirHadith
  sources:
    - work: openiti
      at: 1392TahaHusayn.MiratDamirHadith
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muadhdhabun-fi-al-ard
  name:
    ar: المعذبون في الأرض
    en: al-Mu'adhdhabun fi al-Ard
    translit: al-Muʻadhdhabūn fī al-arḍ
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.MucadhdhabunaFiArd
  sources:
    - work: openiti
      at: 1392TahaHusayn.MucadhdhabunaFiArd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qadat-al-fikr
  name:
    ar: قادة الفكر
    en: Qadat al-Fikr
    translit: Qādat al-fikr
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.QadatFikr
  sources:
    - work: openiti
      at: 1392TahaHusayn.QadatFikr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sawt-baris
  name:
    ar: صوت باريس
    en: Sawt Baris
    translit: Ṣawt Bārīs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.SawtBaris
  sources:
    - work: openiti
      at: 1392TahaHusayn.SawtBaris
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shajarat-al-bus
  name:
    ar: شجرة البؤس
    en: Shajarat al-Bu's
    translit: Shajarat al-buʼs
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.ShajaratBus
  sources:
    - work: openiti
      at: 1392TahaHusayn.ShajaratBus
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shaykhan-li-taha-husayn
  name:
    ar: الشيخان لطه حسين
    en: al-Shaykhan li-Taha Husayn
    translit: al-Shaykhān li-Ṭāhā Ḥusayn
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.Shaykhan
  sources:
    - work: openiti
      at: 1392TahaHusayn.Shaykhan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wad-al-haqq
  name:
    ar: الوعد الحق
    en: al-Wa'd al-Haqq
    translit: al-Waʻd al-ḥaqq
  genres:
    - literature
  prominence: 2
  ids:
    openiti: 1392TahaHusayn.WacdHaqq
  sources:
    - work: openiti
      at: 1392TahaHusayn.WacdHaqq
      for:
        - name
        - author
  review:
    status: model-labelled
