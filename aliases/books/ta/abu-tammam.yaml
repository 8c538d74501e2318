- id: diwan-al-hamasa
  name:
    ar: ديوان الحماسة
    en: Diwan al-Hamasa
    translit: Dīwān al-Ḥamāsah
  genres:
    - poetry
  prominence: 4
  aliases:
    short-title:
      - الحماسة
    popular-name:
      - حماسة أبي تمام
      - الحماسة الكبرى
    english-gloss:
      - The Book of Valour
      - Poems of Bravery
  translations:
    - language: de
      title: Hamâsa oder die ältesten arabischen Volkslieder
  note: Shamela has no separate copy, but has commentaries on it, such as Sharh Diwan al-Hamasa.
  review:
    status: model-labelled

- id: diwan-abi-tammam
  name:
    ar: ديوان أبي تمام
    en: Diwan Abi Tammam
    translit: Dīwān Abī Tammām
  genres:
    - poetry
  prominence: 3
  ids:
    openiti: 0231AbuTamam.Diwan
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
      publisher: دار المعارف
  ids:
    openiti: 0231AbuTamam.Wahshiyyat
  review:
    status: model-labelled
