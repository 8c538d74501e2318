- id: manhaj-al-qurtubi-fi-daf-ma-yutawahham-taaruduhu
  name:
    ar: منهج القرطبي في دفع ما يتوهم تعارضه من الآيات في كتابه الجامع لأحكام القرآن
    en: Manhaj al-Qurtubi fi Daf ma Yutawahham Ta'aruduhu
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 1114
  relations:
    study-of:
      - tafsir-al-qurtubi
  review:
    status: model-labelled
