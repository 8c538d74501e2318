- id: mafatih-al-ghayb
  name:
    ar: مفاتيح الغيب
    en: Mafatih al-Ghayb
    translit: Mafātīḥ al-ghayb
  genres:
    - tafsir
  prominence: 5
  aliases:
    popular-name:
      - التفسير الكبير
      - تفسير الرازي
      - تفسير الفخر الرازي
    english-title:
      - The Great Exegesis
    english-gloss:
      - The Keys to the Unseen
      - The Keys to the Unknown
      - The Great Commentary
      - The Large Commentary
  translations:
    - language: tr
      title: Tefsîr-i Kebîr
    - language: ur
      title: تفسیر کبیر
  editions:
    - shamela: 23635
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1420
  ids:
    openiti: 0606FakhrDinRazi.MafatihGhayb
  sources:
    - work: kashf
      at: 2/1756
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: kahhala
      at: 11/79
      for:
        - name
        - author
    - work: fihrist
      at: work_20517
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mahsul-al-razi
  name:
    ar: المحصول في علم أصول الفقه
    en: al-Mahsul
    translit: al-Maḥṣūl fī ʻilm uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 4
  aliases:
    short-title:
      - المحصول
    full-title:
      - المحصول في علم الأصول
    english-gloss:
      - The Harvest in the Science of the Principles of Jurisprudence
  editions:
    - shamela: 2022
      editor: طه جابر فياض العلواني
      publisher: مؤسسة الرسالة
      year: 1418/1997
  ids:
    openiti: 0606FakhrDinRazi.Mahsul
  sources:
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maalim-usul-al-din
  name:
    ar: معالم أصول الدين
    en: Ma'alim Usul al-Din
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 6372
      editor: طه عبد الرؤوف سعد
      publisher: دار الكتاب العربي
  ids:
    openiti: 0606FakhrDinRazi.MacalimUsulDin
  sources:
    - work: kashf
      at: 2/1726
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itiqadat-firaq-al-muslimin
  name:
    ar: اعتقادات فرق المسلمين والمشركين
    en: I'tiqadat Firaq al-Muslimin wa-l-Mushrikin
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 6516
      editor: علي سامي النشار
      publisher: دار الكتب العلمية
      place: بيروت
  sources:
    - work: shamela
      at: "6516"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matalib-al-aliya-al-razi
  name:
    ar: المطالب العالية من العلم الإلهي
    en: al-Matalib al-Aliya min al-Ilm al-Ilahi
    translit: al-Maṭālib al-ʻāliyah min al-ʻilm al-ilāhī
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - المطالب العالية
    english-gloss:
      - The Higher Issues
      - The Lofty Inquiries
  ids:
    openiti: 0606FakhrDinRazi.MatalibCaliya
  sources:
    - work: kashf
      at: 2/1714
      for:
        - author
    - work: hadiyya
      at: 2/108
      for:
        - author
  review:
    status: model-labelled

- id: asas-al-taqdis
  name:
    ar: أساس التقديس
    en: Asas al-Taqdis
    translit: Asās al-taqdīs
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - تأسيس التقديس
  translations:
    - language: tr
      title: Allah'ın Aşkınlığı
  ids:
    openiti: 0606FakhrDinRazi.AsasTaqdis
  sources:
    - work: kashf
      at: 1/333
      for:
        - author
    - work: hadiyya
      at: 2/107
      for:
        - author
  review:
    status: model-labelled

- id: muhassal-afkar-al-mutaqaddimin
  name:
    ar: محصل أفكار المتقدمين والمتأخرين
    en: Muhassal Afkar al-Mutaqaddimin wa-l-Muta'akhkhirin
    translit: Muḥaṣṣal afkār al-mutaqaddimīn wa-al-mutaʼakhkhirīn
  genres:
    - creed
    - philosophy
  prominence: 3
  aliases:
    short-title:
      - المحصل
    english-gloss:
      - The Compendium of the Thoughts of the Ancients and the Moderns
  translations:
    - language: tr
      title: Kelâm'a Giriş
  sources:
    - work: kashf
      at: 2/1614
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-mashriqiyya
  name:
    ar: المباحث المشرقية
    en: al-Mabahith al-Mashriqiyya
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Eastern Investigations
  sources:
    - work: kashf
      at: 2/1577
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: kahhala
      at: 11/79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-fi-usul-al-din-li-al-razi
  name:
    ar: الأربعين في أصول الدين
    en: al-Arba'in fi Usul al-Din
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/61
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: fihrist
      at: work_20163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-uqul
  name:
    ar: نهاية العقول
    en: Nihayat al-Uqul
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1988
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-isharat-li-al-razi
  name:
    ar: شرح الإشارات
    en: Sharh al-Isharat
  genres:
    - philosophy
  prominence: 2
  relations:
    commentary-on:
      - al-isharat-wa-al-tanbihat
  sources:
    - work: kashf
      at: 1/94
      for:
        - author
  review:
    status: model-labelled

- id: lawami-al-bayyinat
  name:
    ar: لوامع البينات
    en: Lawami al-Bayyinat
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1569
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled
