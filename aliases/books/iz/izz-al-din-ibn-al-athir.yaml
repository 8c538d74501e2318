- id: al-kamil-fi-al-tarikh
  name:
    ar: الكامل في التاريخ
    en: al-Kamil fi al-Tarikh
    translit: al-Kāmil fī al-tārīkh
  genres:
    - history
  prominence: 4
  aliases:
    short-title:
      - الكامل
    popular-name:
      - تاريخ ابن الأثير
    english-title:
      - The Chronicle of Ibn al-Athir
    english-gloss:
      - The Complete History
      - The Perfect History
  translations:
    - language: ru
      title: Полный свод истории
    - language: fr
      title: Annales du Maghreb et de l'Espagne
  editions:
    - shamela: 21712
      editor: عمر عبد السلام تدمري
      publisher: دار الكتاب العربي
      place: بيروت
      year: 1417/1997
      volumes: 10
    - editor: C. J. Tornberg
      publisher: Brill
      place: Leiden
      volumes: 14
    - publisher: دار صادر
      place: بيروت
      year: 1965-1967 CE
      volumes: 13
  ids:
    openiti: 0630IbnAthirCizzDin.Kamil
  sources:
    - work: kahhala
      at: 7/228
      for:
        - name
        - author
    - work: fihrist
      at: work_3187
      for:
        - name
        - author
  review:
    status: model-labelled

- id: usd-al-ghaba
  name:
    ar: أسد الغابة في معرفة الصحابة
    en: Usd al-Ghaba
    translit: Usd al-ghābah fī maʻrifat al-Ṣaḥābah
  genres:
    - biography
  prominence: 4
  aliases:
    short-title:
      - أسد الغابة
    english-gloss:
      - The Lions of the Forest
      - The Lions of the Thicket
  editions:
    - shamela: 1110
      editor: علي محمد معوض وعادل أحمد عبد الموجود
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415/1994
      canonical: true
      reason: The Dar al-Kutub al-Ilmiyya edition, widely cited, with numbered entries.
    - shamela: 23700
      editor: محمد إبراهيم البنا ومحمد أحمد عاشور ومحمود عبد الوهاب فايد
      publisher: دار الفكر
      place: بيروت
      year: 1409/1989
      volumes: 6
    - shamela: 1559
      publisher: المطبعة الوهبية
    - shamela: 1564
      editor: محمد إبراهيم البنا ومحمد أحمد عاشور ومحمود عبد الوهاب فايد
      publisher: كتاب الشعب
      place: القاهرة
      year: 1390-1393/1970-1973
      volumes: 7
    - shamela: 30018
      editor: الرفاعي
  ids:
    openiti: 0630IbnAthirCizzDin.UsdGhaba
  sources:
    - work: kashf
      at: 1/82
      for:
        - name
        - author
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-tahdhib-al-ansab
  name:
    ar: اللباب في تهذيب الأنساب
    en: al-Lubab fi Tahdhib al-Ansab
    translit: al-Lubāb fī tahdhīb al-Ansāb
  genres:
    - genealogy
  prominence: 3
  editions:
    - shamela: 5793
      publisher: دار صادر
      place: بيروت
      year: 1400/1980
  relations:
    abridgement-of:
      - al-ansab-al-samani
  ids:
    openiti: 0630IbnAthirCizzDin.LubabFiTahdhibAnsab
  sources:
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kahhala
      at: 7/228
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tarikh-al-bahir
  name:
    ar: التاريخ الباهر في الدولة الأتابكية
    en: al-Tarikh al-Bahir fi al-Dawla al-Atabakiyya
    translit: al-Tārīkh al-bāhir fī al-dawlah al-Atābakīyah
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: ibnul-esir-izzeddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-jihad-izz-al-din-ibn-al-athir
  name:
    ar: كتاب الجهاد لعز الدين ابن الأثير
    en: Kitab al-Jihad li-Izz al-Din Ibn al-Athir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 7/228
      for:
        - name
        - author
    - work: hadiyya
      at: 1/706
      for:
        - name
        - author
    - work: kashf
      at: 2/1410
      for:
        - name
        - author
  review:
    status: model-labelled
