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
      publisher: دار الفاروق الحديثة
      place: القاهرة
      year: 1423/2002
  ids:
    openiti: 0316IbnAbiDawudSijistani.Masahif
  sources:
    - work: hadiyya
      at: 1/444
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "288"
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي داود
      for:
        - name
        - author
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
      editor: أبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0316IbnAbiDawudSijistani.Bacth
  sources:
    - work: ibn-al-nadim
      at: "288"
      for:
        - name
        - author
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
      editor: عبد الغفور عبد الحق حسين
      publisher: مكتبة الأقصى
      place: الكويت
      year: 1405
  ids:
    openiti: 0316IbnAbiDawudSijistani.MusnadCaisha
  sources:
    - work: openiti
      at: 0316IbnAbiDawudSijistani.MusnadCaisha
      for:
        - author
    - work: shamela
      at: "13167"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-li-ibn-abi-dawud
  name:
    ar: فضائل القرآن لابن أبي داود
    en: Fada'il al-Qur'an li-Ibn Abi Dawud
    translit: Faḍāʼil al-Qurʼān li-Ibn Abī Dāwūd
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/444
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-davud
      for:
        - name
        - author
  review:
    status: model-labelled
