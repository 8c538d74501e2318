- id: al-masahif-ibn-abi-dawud
  name:
    ar: كتاب المصاحف
    en: Kitab al-Masahif
    translit: Kitāb al-Maṣāḥif
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 13067
      editor: محمد بن عبده
  ids:
    openiti: 0316IbnAbiDawudSijistani.Masahif
  review:
    status: model-labelled

- id: haiyyat-ibn-abi-dawud
  name:
    ar: حائية ابن أبي داود
    en: Ha'iyyat Ibn Abi Dawud
    translit: Ḥāʼīyat Ibn Abī Dāwūd
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - الحائية
    popular-name:
      - المنظومة الحائية
      - القصيدة الحائية
  ids:
    openiti: 0316IbnAbiDawudSijistani.Qasida
  review:
    status: model-labelled

- id: al-bath-ibn-abi-dawud
  name:
    ar: البعث
    en: al-Ba'th
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8251
      publisher: دار الكتب العلمية
  ids:
    openiti: 0316IbnAbiDawudSijistani.Bacth
  review:
    status: model-labelled

- id: musnad-aisha
  name:
    ar: مسند عائشة
    en: Musnad A'isha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13167
  ids:
    openiti: 0316IbnAbiDawudSijistani.MusnadCaisha
  review:
    status: model-labelled
