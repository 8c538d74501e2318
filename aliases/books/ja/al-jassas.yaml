- id: ahkam-al-quran-al-jassas
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
    translit: Aḥkām al-Qurʼān
  genres:
    - tafsir
    - hanafi-fiqh
  prominence: 4
  aliases:
    popular-name:
      - تفسير الجصاص
    english-gloss:
      - The Legal Rulings of the Quran
  editions:
    - shamela: 23579
      editor: محمد صادق القمحاوي
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1405
      canonical: true
      reason: The five-volume printing, which is widely cited.
    - shamela: 7370
      editor: عبد السلام محمد علي شاهين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415/1994
      volumes: 3
  ids:
    openiti: 0370IbnCaliJassas.AhkamQuran
  sources:
    - work: hadiyya
      at: 1/67
      for:
        - name
        - author
    - work: kahhala
      at: 2/7
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fusul-fi-al-usul
  name:
    ar: الفصول في الأصول
    en: al-Fusul fi al-Usul
    translit: al-Fuṣūl fī al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    popular-name:
      - أصول الجصاص
  editions:
    - shamela: 676
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1414/1994
      volumes: 4
  ids:
    openiti: 0370IbnCaliJassas.FusulFiUsul
  sources:
    - work: hadiyya
      at: 1/67
      for:
        - author
    - work: kahhala
      at: 2/7
      for:
        - author
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-tahawi-al-jassas
  name:
    ar: شرح مختصر الطحاوي
    en: Sharh Mukhtasar al-Tahawi
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 16546
      publisher: دار البشائر الإسلامية
      year: 1431/2010
  relations:
    commentary-on:
      - mukhtasar-al-tahawi
  ids:
    openiti: 0370IbnCaliJassas.SharhMukhtasarTahawi
  sources:
    - work: hadiyya
      at: 1/67
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mukhtasar-ikhtilaf-al-ulama
  name:
    ar: مختصر اختلاف العلماء
    en: Mukhtasar Ikhtilaf al-Ulama
  genres:
    - general-fiqh
  prominence: 2
  aliases:
    popular-name:
      - اختلاف العلماء للطحاوي
  editions:
    - shamela: 6222
      editor: عبد الله نذير أحمد
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1417
      volumes: 5
  relations:
    abridgement-of:
      - ikhtilaf-al-fuqaha-li-al-tahawi
  sources:
    - work: kashf
      at: 1/32
      for:
        - author
  disagreements:
    - about: author
      shamela: 6222
      reason: The row is listed under al-Tahawi, but its text is al-Jassas's abridgement of his book.
  review:
    status: model-labelled

- id: sharh-al-jami-al-kabir-al-jassas
  name:
    ar: شرح الجامع الكبير للجصاص
    en: Sharh al-Jami al-Kabir li-l-Jassas
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: kahhala
      at: 2/7
      for:
        - name
        - author
    - work: hadiyya
      at: 1/67
      for:
        - name
        - author
    - work: tdv
      at: cessas
      for:
        - name
        - author
  review:
    status: model-labelled
