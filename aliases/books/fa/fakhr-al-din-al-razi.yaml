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

- id: hadaiq-al-anwar
  name:
    ar: حدائق الأنوار في حقائق الأسرار
    en: Hada'iq al-Anwar fi Haqa'iq al-Asrar
    translit: Ḥadāʼiq al-anwār fī ḥaqāʼiq al-asrār
  language: fa
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 1/633
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: fihrist
      at: work_4151
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-ahkam-al-alaiyya
  name:
    ar: الأحكام العلائية في الأعلام السماوية
    en: al-Ahkam al-Ala'iyya fi al-A'lam al-Samawiyya
    translit: al-Aḥkām al-ʻAlāʼīyah fī al-aʻlām al-samāwīyah
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/19
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: fihrist
      at: work_6866
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ismat-al-anbiya
  name:
    ar: عصمة الأنبياء
    en: Ismat al-Anbiya
    translit: ʻIṣmat al-anbiyāʼ
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 0606FakhrDinRazi.CismatAnbiya
  sources:
    - work: kashf
      at: 2/1141
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: tdv
      at: fahreddin-er-razi
      for:
        - name
        - author
    - work: openiti
      at: 0606FakhrDinRazi.CismatAnbiya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mulakhkhas-fi-al-mantiq-wa-al-hikma
  name:
    ar: الملخص في المنطق والحكمة
    en: al-Mulakhkhas fi al-Mantiq wa-l-Hikma
    translit: al-Mulakhkhaṣ fī al-manṭiq wa-al-ḥikmah
  genres:
    - philosophy
    - logic
  prominence: 2
  ids:
    openiti: 0606FakhrDinRazi.MulakhkhasFiMantiqWaHikma
  sources:
    - work: kashf
      at: 2/1819
      for:
        - author
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: openiti
      at: 0606FakhrDinRazi.MulakhkhasFiMantiqWaHikma
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sirr-al-maktum
  name:
    ar: السر المكتوم في مخاطبة النجوم
    en: al-Sirr al-Maktum fi Mukhatabat al-Nujum
    translit: al-Sirr al-maktūm fī mukhāṭabat al-nujūm
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/989
      for:
        - author
      says:
        name: السر المكتوم في مخاطبة الشمس والقمر والنجوم
    - work: kahhala
      at: 11/79
      for:
        - name
        - author
    - work: fihrist
      at: work_4679
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ijaz
  name:
    ar: نهاية الإيجاز في دراية الإعجاز
    en: Nihayat al-Ijaz fi Dirayat al-I'jaz
    translit: Nihāyat al-ījāz fī dirāyat al-iʻjāz
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: fihrist
      at: work_23520
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-imam-al-shafii-li-fakhr-al-din-al-razi
  name:
    ar: مناقب الإمام الشافعي لفخر الدين الرازي
    en: Manaqib al-Imam al-Shafi'i li-Fakhr al-Din al-Razi
    translit: Manāqib al-Imām al-Shāfiʻī li-Fakhr al-Dīn al-Rāzī
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-al-burhan
  name:
    ar: البيان والبرهان في الرد على أهل الزيغ والطغيان
    en: al-Bayan wa-l-Burhan fi al-Radd ala Ahl al-Zaygh wa-l-Tughyan
    translit: al-Bayān wa-al-burhān fī al-radd ʻalá ahl al-zaygh wa-al-ṭughyān
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/262
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-nuzzar
  name:
    ar: إرشاد النظار إلى لطائف الأسرار
    en: Irshad al-Nuzzar ila Lata'if al-Asrar
    translit: Irshād al-nuẓẓār ilá laṭāʼif al-asrār
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/67
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - author
  review:
    status: model-labelled

- id: asrar-al-tanzil-wa-anwar-al-tawil
  name:
    ar: أسرار التنزيل وأنوار التأويل
    en: Asrar al-Tanzil wa-Anwar al-Ta'wil
    translit: Asrār al-tanzīl wa-anwār al-taʼwīl
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/83
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-dalail-wa-uyun-al-masail
  name:
    ar: تهذيب الدلائل وعيون المسائل
    en: Tahdhib al-Dala'il wa-Uyun al-Masa'il
    translit: Tahdhīb al-dalāʼil wa-ʻuyūn al-masāʼil
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/515
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-imadiyya
  name:
    ar: المباحث العمادية في المطالب المعادية
    en: al-Mabahith al-Imadiyya fi al-Matalib al-Ma'adiyya
    translit: al-Mabāḥith al-ʻImādīyah fī al-maṭālib al-maʻādīyah
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1577
      for:
        - name
        - author
    - work: hadiyya
      at: 2/108
      for:
        - author
  review:
    status: model-labelled

- id: tahsil-al-haqq
  name:
    ar: تحصيل الحق
    en: Tahsil al-Haqq
    translit: Taḥṣīl al-ḥaqq
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/359
      for:
        - name
        - author
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qada-wa-l-qadar-fakhr-al-din-al-razi
  name:
    ar: القضاء والقدر لفخر الدين الرازي
    en: al-Qada wa-l-Qadar li-Fakhr al-Din al-Razi
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0606FakhrDinRazi.QadaWaQadar
  sources:
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: tdv
      at: fahreddin-er-razi
      for:
        - name
        - author
    - work: openiti
      at: 0606FakhrDinRazi.QadaWaQadar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ayat-al-bayyinat-fakhr-al-din-al-razi
  name:
    ar: الآيات البينات لفخر الدين الرازي
    en: al-Ayat al-Bayyinat li-Fakhr al-Din al-Razi
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/107
      for:
        - name
        - author
    - work: kashf
      at: 1/204
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mantiq-al-kabir-fakhr-al-din-al-razi
  name:
    ar: المنطق الكبير لفخر الدين الرازي
    en: al-Mantiq al-Kabir li-Fakhr al-Din al-Razi
  genres:
    - logic
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: kashf
      at: 2/1864
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntakhab-al-mahsul
  name:
    ar: منتخب المحصول
    en: Muntakhab al-Mahsul
  role: abridger
  attribution: disputed
  attribution_note: Some biographers ascribe this abridgement to one of his students.
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-mahsul-al-razi
  sources:
    - work: hadiyya
      at: 2/108
      for:
        - name
        - author
    - work: idah
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maalim-fi-usul-al-fiqh
  name:
    ar: المعالم في أصول الفقه
    en: al-Ma'alim fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/1726
      for:
        - name
        - author
  review:
    status: model-labelled
