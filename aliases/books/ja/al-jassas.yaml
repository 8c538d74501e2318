- id: ahkam-al-quran-al-jassas
  name:
    ar: أحكام القرآن
    en: Ahkam al-Quran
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
      editor: قمحاوي
      canonical: true
      reason: The five-volume printing, which is widely cited.
    - shamela: 7370
      publisher: العلمية
  ids:
    openiti: 0370IbnCaliJassas.AhkamQuran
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
  ids:
    openiti: 0370IbnCaliJassas.FusulFiUsul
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
  relations:
    commentary-on:
      - mukhtasar-al-tahawi
  ids:
    openiti: 0370IbnCaliJassas.SharhMukhtasarTahawi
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
  disagreements:
    - about: author
      shamela: 6222
      reason: The row is listed under al-Tahawi, but its text is al-Jassas's abridgement of his book.
  review:
    status: model-labelled
