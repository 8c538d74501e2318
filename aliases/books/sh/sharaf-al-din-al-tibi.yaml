- id: al-kashif-an-haqaiq-al-sunan
  name:
    ar: الكاشف عن حقائق السنن
    en: al-Kashif an Haqa'iq al-Sunan
    translit: al-Kāshif ʻan ḥaqāʼiq al-sunan
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    popular-name:
      - شرح الطيبي على المشكاة
      - شرح المشكاة
  editions:
    - shamela: 122257
  relations:
    commentary-on:
      - mishkat-al-masabih
  ids:
    openiti: 0743SharafDinTibi.SharhMishkat
  review:
    status: model-labelled

- id: futuh-al-ghayb-al-tibi
  name:
    ar: فتوح الغيب في الكشف عن قناع الريب
    en: Futuh al-Ghayb fi al-Kashf an Qina al-Rayb
  genres:
    - tafsir
  prominence: 2
  aliases:
    popular-name:
      - حاشية الطيبي على الكشاف
  editions:
    - shamela: 20891
  relations:
    gloss-on:
      - al-kashshaf
  ids:
    openiti: 0743SharafDinTibi.FutuhGhayb
  review:
    status: model-labelled

- id: al-khulasa-fi-marifat-al-hadith
  name:
    ar: الخلاصة في معرفة الحديث
    en: al-Khulasa fi Ma'rifat al-Hadith
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 17807
  ids:
    openiti: 0743SharafDinTibi.Khulasa
  review:
    status: model-labelled
