- id: al-durr-al-nathir-wa-al-adhb-al-namir
  name:
    ar: الدر النثير والعذب النمير
    en: al-Durr al-Nathir wa-l-Adhb al-Namir
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 16999
      editor: أحمد عبد الله أحمد المقرئ
      publisher: دار الفنون
      place: جدة
      year: 1411/1990
      volumes: 4
  relations:
    commentary-on:
      - al-taysir-fi-al-qiraat
  ids:
    openiti: 0705AbuMuhammadMalaqi.DurrNathir
  sources:
    - work: kahhala
      at: 6/212
      for:
        - author
  review:
    status: model-labelled
