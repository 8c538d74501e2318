- id: majma-al-amthal
  name:
    ar: مجمع الأمثال
    en: Majma al-Amthal
    translit: Majmaʻ al-amthāl
  genres:
    - literature
  prominence: 4
  aliases:
    popular-name:
      - أمثال الميداني
    english-gloss:
      - The Collection of Proverbs
      - Arabum Proverbia
  editions:
    - shamela: 12929
      editor: محمد محيي الدين عبد الحميد
      publisher: دار المعرفة
  ids:
    openiti: 0518IbnMuhammadMaydaniNaysaburi.MajmacAmthal
  review:
    status: model-labelled
