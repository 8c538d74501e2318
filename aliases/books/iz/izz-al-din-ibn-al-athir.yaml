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
      editor: تدمري
  ids:
    openiti: 0630IbnAthirCizzDin.Kamil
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
      publisher: العلمية
      canonical: true
      reason: The Dar al-Kutub al-Ilmiyya edition, widely cited, with numbered entries.
    - shamela: 23700
      publisher: الفكر
    - shamela: 1559
      publisher: المطبعة الوهبية
    - shamela: 1564
      publisher: الشعب
    - shamela: 30018
      editor: الرفاعي
  ids:
    openiti: 0630IbnAthirCizzDin.UsdGhaba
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
  relations:
    abridgement-of:
      - al-ansab-al-samani
  ids:
    openiti: 0630IbnAthirCizzDin.LubabFiTahdhibAnsab
  review:
    status: model-labelled
