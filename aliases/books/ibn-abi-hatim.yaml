- id: al-jarh-wa-al-tadil
  name:
    ar: الجرح والتعديل
    en: al-Jarh wa al-Ta'dil
  genres:
    - biography
  prominence: 4
  editions:
    - shamela: 2170
  review:
    status: model-labelled

- id: tafsir-ibn-abi-hatim
  name:
    ar: تفسير ابن أبي حاتم
    en: Tafsir Ibn Abi Hatim
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - تفسير القرآن العظيم
    full-title:
      - تفسير القرآن العظيم مسندا عن رسول الله والصحابة والتابعين
  editions:
    - shamela: 8658
  review:
    status: model-labelled

- id: ilal-ibn-abi-hatim
  name:
    ar: علل الحديث
    en: Ilal al-Hadith
  genres:
    - hadith-defects
  prominence: 3
  aliases:
    short-title:
      - العلل
  editions:
    - shamela: 1350
  review:
    status: model-labelled

- id: al-marasil-ibn-abi-hatim
  name:
    ar: المراسيل
    en: al-Marasil
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6046
  review:
    status: model-labelled

- id: adab-al-shafii-wa-manaqibuhu
  name:
    ar: آداب الشافعي ومناقبه
    en: Adab al-Shafi'i wa Manaqibuhu
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 1485
  review:
    status: model-labelled
