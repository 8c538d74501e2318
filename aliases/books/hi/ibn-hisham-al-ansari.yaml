- id: mughni-al-labib
  name:
    ar: مغني اللبيب عن كتب الأعاريب
    en: Mughni al-Labib
    translit: Mughnī al-labīb ʻan kutub al-aʻārīb
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - مغني اللبيب
    english-gloss:
      - The Sufficer of the Intelligent
  editions:
    - shamela: 6972
  ids:
    openiti: 0761JamalDinIbnHisham.MughniLabib
  review:
    status: model-labelled

- id: qatr-al-nada
  name:
    ar: قطر الندى وبل الصدى
    en: Qatr al-Nada
    translit: Qaṭr al-nadá wa-ball al-ṣadá
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - قطر الندى
    popular-name:
      - متن قطر الندى
    english-gloss:
      - The Dewdrops
      - Drops of Dew
  editions:
    - shamela: 11376
      publisher: دار العصيمي
  ids:
    openiti: 0761JamalDinIbnHisham.MatnQatrNada
  review:
    status: model-labelled

- id: sharh-qatr-al-nada
  name:
    ar: شرح قطر الندى وبل الصدى
    en: Sharh Qatr al-Nada
    translit: Sharḥ Qaṭr al-nadá wa-ball al-ṣadá
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - شرح قطر الندى
  translations:
    - language: fr
      title: La Pluie de rosée, étanchement de la soif
  editions:
    - shamela: 6970
      editor: محمد محيي الدين عبد الحميد
  relations:
    commentary-on:
      - qatr-al-nada
  ids:
    openiti: 0761JamalDinIbnHisham.SharhQatrNada
  review:
    status: model-labelled

- id: shudhur-al-dhahab
  name:
    ar: شذور الذهب في معرفة كلام العرب
    en: Shudhur al-Dhahab
    translit: Shudhūr al-dhahab fī maʻrifat kalām al-ʻArab
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شذور الذهب
    popular-name:
      - متن شذور الذهب
  editions:
    - shamela: 96770
      publisher: مطبعة مصطفى البابي الحلبي
  ids:
    openiti: 0761JamalDinIbnHisham.MatnShudhurDhahab
  review:
    status: model-labelled

- id: sharh-shudhur-al-dhahab
  name:
    ar: شرح شذور الذهب
    en: Sharh Shudhur al-Dhahab
    translit: Sharḥ Shudhūr al-dhahab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 6969
      editor: عبد الغني الدقر
  relations:
    commentary-on:
      - shudhur-al-dhahab
  ids:
    openiti: 0761JamalDinIbnHisham.SharhShudhurDhahab
  review:
    status: model-labelled

- id: awdah-al-masalik
  name:
    ar: أوضح المسالك إلى ألفية ابن مالك
    en: Awdah al-Masalik
    translit: Awḍaḥ al-masālik ilá Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - أوضح المسالك
    english-gloss:
      - The Clearest of Paths
  editions:
    - shamela: 11825
      editor: هبود
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0761JamalDinIbnHisham.AwdahMasalik
  review:
    status: model-labelled

- id: al-irab-an-qawaid-al-irab
  name:
    ar: الإعراب عن قواعد الإعراب
    en: al-I'rab an Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - قواعد الإعراب
  note: "Shamela has no separate copy, but has a commentary on it: Musil al-Tullab."
  review:
    status: model-labelled

- id: nukat-al-irab-ibn-hisham
  name:
    ar: نكت الإعراب
    en: Nukat al-I'rab
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - قواعد الإعراب ونزهة الطلاب
  editions:
    - shamela: 5352
  review:
    status: model-labelled

- id: asila-wa-ajwiba-fi-irab-al-quran
  name:
    ar: أسئلة وأجوبة في إعراب القرآن
    en: As'ila wa-Ajwiba fi I'rab al-Quran
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7501
      editor: محمد نغش
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  review:
    status: model-labelled

- id: itirad-al-shart-ala-al-shart
  name:
    ar: اعتراض الشرط على الشرط
    en: I'tirad al-Shart ala al-Shart
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6978
      editor: عبد الفتاح الحموز
      publisher: دار عمار
  review:
    status: model-labelled

- id: al-masail-al-safariyya
  name:
    ar: المسائل السفرية
    en: al-Masa'il al-Safariyya
  genres:
    - grammar
  prominence: 1
  aliases:
    full-title:
      - المسائل السفرية في النحو
  editions:
    - shamela: 6988
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0761JamalDinIbnHisham.MasailSafariyya
  review:
    status: model-labelled

- id: takhlis-al-shawahid-wa-talkhis-al-fawaid
  name:
    ar: تخليص الشواهد وتلخيص الفوائد
    en: Takhlis al-Shawahid wa-Talkhis al-Fawa'id
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17916
  ids:
    openiti: 0761JamalDinIbnHisham.TakhlisShawahid
  review:
    status: model-labelled

- id: hashiyatan-li-ibn-hisham-ala-alfiyyat-ibn-malik
  name:
    ar: حاشيتان لابن هشام على ألفية ابن مالك
    en: Hashiyatan li-Ibn Hisham ala Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 560
  relations:
    gloss-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: al-mabahith-al-mardiyya
  name:
    ar: المباحث المرضية
    en: al-Mabahith al-Mardiyya
  genres:
    - grammar
  prominence: 1
  aliases:
    full-title:
      - المباحث المرضية المتعلقة بمن الشرطية
  editions:
    - shamela: 6991
      editor: مازن المبارك
      publisher: دار ابن كثير
  ids:
    openiti: 0761JamalDinIbnHisham.MabahithMurdiyya
  review:
    status: model-labelled
