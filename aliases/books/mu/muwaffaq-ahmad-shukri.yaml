- id: ahl-al-fatra-wa-man-fi-hukmihim
  name:
    ar: أهل الفترة ومن في حكمهم
    en: Ahl al-Fatra wa-man fi Hukmihim
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 117360
      editor: سمير أحمد العطار
      publisher: مؤسسة علوم القرآن
      place: عجمان
      year: 1409/1988
  review:
    status: model-labelled
