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
      place: بيروت
      volumes: 2
  ids:
    openiti: 0518IbnMuhammadMaydaniNaysaburi.MajmacAmthal
  sources:
    - work: kashf
      at: 2/1597
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 2/63
      for:
        - name
        - author
    - work: zirikli
      at: أبو الفضل الميداني
      for:
        - name
        - author
    - work: fihrist
      at: work_1925
      for:
        - author
  review:
    status: model-labelled
