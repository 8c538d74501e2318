- id: al-nukat-fi-ijaz-al-quran
  name:
    ar: النكت في إعجاز القرآن
    en: al-Nukat fi I'jaz al-Quran
  genres:
    - quranic-sciences
    - rhetoric
  prominence: 2
  editions:
    - shamela: 13981
  review:
    status: model-labelled

- id: risalat-al-hudud
  name:
    ar: رسالة الحدود
    en: Risalat al-Hudud
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - الحدود في النحو
  editions:
    - shamela: 6981
      editor: إبراهيم السامرائي
      publisher: دار الفكر
  ids:
    openiti: 0384AbuHasanRummani.RisalatHudud
  review:
    status: model-labelled

- id: sharh-kitab-sibawayh-al-rummani
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18282
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0384AbuHasanRummani.SharhKitabSibawayhi
  review:
    status: model-labelled

- id: maani-al-huruf
  name:
    ar: معاني الحروف
    en: Ma'ani al-Huruf
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 5353
  review:
    status: model-labelled

- id: manazil-al-huruf
  name:
    ar: منازل الحروف
    en: Manazil al-Huruf
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6997
      editor: إبراهيم السامرائي
      publisher: دار الفكر
  ids:
    openiti: 0384AbuHasanRummani.ManazilHuruf
  review:
    status: model-labelled
