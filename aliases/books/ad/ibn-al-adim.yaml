- id: bughyat-al-talab
  name:
    ar: بغية الطلب في تاريخ حلب
    en: Bughyat al-Talab
    translit: Bughyat al-ṭalab fī tārīkh Ḥalab
  genres:
    - biography
    - history
  prominence: 3
  aliases:
    short-title:
      - بغية الطلب
    english-gloss:
      - Everything Desirable about the History of Aleppo
  editions:
    - shamela: 10798
      editor: سهيل زكار
      publisher: دار الفكر
      canonical: true
      reason: Zakkar's edition, long the one cited.
    - shamela: 1160
      publisher: الفرقان
  ids:
    openiti: 0660IbnCadim.BughyatTalab
  review:
    status: model-labelled

- id: zubdat-al-halab
  name:
    ar: زبدة الحلب في تاريخ حلب
    en: Zubdat al-Halab
  genres:
    - history
  prominence: 2
  aliases:
    short-title:
      - زبدة الحلب
  editions:
    - shamela: 9872
      publisher: دار الكتب العلمية
  relations:
    abridgement-of:
      - bughyat-al-talab
  ids:
    openiti: 0660IbnCadim.ZubdatHalab
  review:
    status: model-labelled

- id: al-darari-fi-dhikr-al-dharari
  name:
    ar: الدراري في ذكر الذراري
    en: al-Darari fi Dhikr al-Dharari
  genres:
    - literature
  prominence: 1
  aliases:
    popular-name:
      - تذكرة الآباء وتسلية الأبناء
  editions:
    - shamela: 7326
      editor: علاء عبد الوهاب محمد
      publisher: دار السلام
  ids:
    openiti: 0660IbnCadim.Darari
  review:
    status: model-labelled
