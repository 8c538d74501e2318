- id: al-tamhid-ibn-abd-al-barr
  name:
    ar: التمهيد لما في الموطأ من المعاني والأسانيد
    en: al-Tamhid
    translit: al-Tamhīd li-mā fī al-Muwaṭṭaʼ min al-maʻānī wa-al-asānīd
  genres:
    - hadith-commentary
  prominence: 4
  aliases:
    short-title:
      - التمهيد
    english-gloss:
      - The Preface to the Meanings and Chains of the Muwatta
  editions:
    - shamela: 1719
      publisher: المغربية
      canonical: true
      reason: The Moroccan printing, whose volume and page numbers are usually cited.
    - shamela: 236
      editor: بشار عواد معروف
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0463IbnCabdBarr.TamhidMuwatta
  review:
    status: model-labelled

- id: al-istidhkar
  name:
    ar: الاستذكار
    en: al-Istidhkar
    translit: al-Istidhkār
  genres:
    - hadith-commentary
    - maliki-fiqh
  prominence: 4
  aliases:
    full-title:
      - الاستذكار الجامع لمذاهب فقهاء الأمصار وعلماء الأقطار
    english-gloss:
      - The Memorization of the Doctrines of the Scholars of the Cities
  editions:
    - shamela: 1722
      publisher: دار الكتب العلمية
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0463IbnCabdBarr.IstidhkarJamic
  review:
    status: model-labelled

- id: al-istiab
  name:
    ar: الاستيعاب في معرفة الأصحاب
    en: al-Isti'ab fi Ma'rifat al-Ashab
    translit: al-Istīʻāb fī maʻrifat al-aṣḥāb
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - الاستيعاب
    english-gloss:
      - The Comprehensive Compilation of the Names of the Prophet's Companions
  editions:
    - shamela: 12288
      editor: البجاوي
      canonical: true
      reason: The edition whose pages are usually cited.
    - shamela: 1499
      editor: التركي
  ids:
    openiti: 0463IbnCabdBarr.IsticabFiMacrifatAshab
  review:
    status: model-labelled

- id: jami-bayan-al-ilm
  name:
    ar: جامع بيان العلم وفضله
    en: Jami Bayan al-Ilm wa Fadlihi
    translit: Jāmiʻ bayān al-ʻilm wa-faḍlih
  genres:
    - piety
    - hadith-sciences
  prominence: 4
  aliases:
    short-title:
      - جامع بيان العلم
    english-gloss:
      - Compendium Exposing the Nature of Knowledge and Its Merit
  editions:
    - shamela: 22367
  ids:
    openiti: 0463IbnCabdBarr.JamicBayan
  review:
    status: model-labelled

- id: al-kafi-ibn-abd-al-barr
  name:
    ar: الكافي في فقه أهل المدينة
    en: al-Kafi fi Fiqh Ahl al-Madina
    translit: al-Kāfī fī fiqh ahl al-Madīnah
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الكافي
  editions:
    - shamela: 7367
  ids:
    openiti: 0463IbnCabdBarr.KafiFiFiqh
  review:
    status: model-labelled

- id: al-durar-fi-ikhtisar-al-maghazi
  name:
    ar: الدرر في اختصار المغازي والسير
    en: al-Durar fi Ikhtisar al-Maghazi wa al-Siyar
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 10695
  ids:
    openiti: 0463IbnCabdBarr.Durar
  review:
    status: model-labelled

- id: al-intiqa
  name:
    ar: الانتقاء في فضائل الثلاثة الأئمة الفقهاء
    en: al-Intiqa
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الانتقاء
  editions:
    - shamela: 6733
  ids:
    openiti: 0463IbnCabdBarr.IntiqaFiFadail
  review:
    status: model-labelled

- id: bahjat-al-majalis
  name:
    ar: بهجة المجالس وأنس المجالس
    en: Bahjat al-Majalis
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - بهجة المجالس
  editions:
    - shamela: 558
  ids:
    openiti: 0463IbnCabdBarr.BahjatMajalis
  review:
    status: model-labelled

- id: adab-al-mujalasa-wa-hamd-al-lisan
  name:
    ar: أدب المجالسة وحمد اللسان
    en: Adab al-Mujalasa wa-Hamd al-Lisan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 6780
  ids:
    openiti: 0463IbnCabdBarr.AdabMujalasa
  review:
    status: model-labelled

- id: ikhtilaf-aqwal-malik-wa-ashabihi
  name:
    ar: اختلاف أقوال مالك وأصحابه
    en: Ikhtilaf Aqwal Malik wa-Ashabihi
  genres:
    - maliki-fiqh
  prominence: 2
  editions:
    - shamela: 18116
  ids:
    openiti: 0463IbnCabdBarr.IkhtilafMalikWaAshabihi
  review:
    status: model-labelled

- id: al-ajwiba-an-al-masail-al-mustaghraba
  name:
    ar: الأجوبة عن المسائل المستغربة من كتاب البخاري
    en: al-Ajwiba an al-Masa'il al-Mustaghraba
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 127657
  relations:
    study-of:
      - sahih-al-bukhari
  ids:
    openiti: 0463IbnCabdBarr.MasailMustaghriba
  review:
    status: model-labelled

- id: al-inbah-ala-qabail-al-ruwat
  name:
    ar: الإنباه على قبائل الرواة
    en: al-Inbah ala Qaba'il al-Ruwat
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 6696
      editor: إبراهيم الأبياري
      publisher: دار الكتاب العربي
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 1494
      editor: التركي
  ids:
    openiti: 0463IbnCabdBarr.InbahCalaQabail
  review:
    status: model-labelled

- id: al-insaf-ibn-abd-al-barr
  name:
    ar: الإنصاف
    en: al-Insaf
  genres:
    - fiqh-topics
  prominence: 2
  aliases:
    full-title:
      - الإنصاف فيما بين علماء المسلمين في قراءة بسم الله الرحمن الرحيم من الاختلاف
  editions:
    - shamela: 13000
  ids:
    openiti: 0463IbnCabdBarr.Insaf
  review:
    status: model-labelled

- id: al-istighna-fi-marifat-al-mashhurin
  name:
    ar: الاستغناء في معرفة المشهورين من حملة العلم بالكنى
    en: al-Istighna fi Ma'rifat al-Mashhurin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 132971
  ids:
    openiti: 0463IbnCabdBarr.Istighna
  review:
    status: model-labelled

- id: al-taqassi-li-ma-fi-al-muwatta
  name:
    ar: التقصي لما في الموطأ من حديث النبي
    en: al-Taqassi li-Ma fi al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - التقصي
    popular-name:
      - تجريد التمهيد
  editions:
    - shamela: 14462
  relations:
    abridgement-of:
      - al-tamhid-ibn-abd-al-barr
  ids:
    openiti: 0463IbnCabdBarr.TaqassiHadithFiMuwatta
  review:
    status: model-labelled
