- id: akhbar-fakhkh
  name:
    ar: أخبار فخ وخبر يحيى بن عبد الله وأخيه إدريس بن عبد الله
    en: Akhbar Fakhkh
  genres:
    - history
  prominence: 1
  aliases:
    short-title:
      - أخبار فخ
  editions:
    - shamela: 117366
      editor: ماهر جرار
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1995 CE
      volumes: 1
  ids:
    openiti: 0325IbnSahlRazi.AkhbarFakhkh
  sources:
    - work: openiti
      at: 0325IbnSahlRazi.AkhbarFakhkh
      for:
        - author
    - work: shamela
      at: "117366"
      for:
        - name
        - author
  review:
    status: model-labelled
