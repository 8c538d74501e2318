- id: diwan-al-hamasa
  name:
    ar: ديوان الحماسة
    en: Diwan al-Hamasa
  genres:
    - poetry
  prominence: 4
  aliases:
    short-title:
      - الحماسة
    popular-name:
      - حماسة أبي تمام
      - الحماسة الكبرى
  note: Shamela has no separate copy, but has commentaries on it, such as Sharh Diwan al-Hamasa.
  review:
    status: model-labelled

- id: diwan-abi-tammam
  name:
    ar: ديوان أبي تمام
    en: Diwan Abi Tammam
  genres:
    - poetry
  prominence: 3
  review:
    status: model-labelled

- id: al-wahshiyyat
  name:
    ar: الوحشيات
    en: al-Wahshiyyat
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - الحماسة الصغرى
  editions:
    - shamela: 36082
  review:
    status: model-labelled
