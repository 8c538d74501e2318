- id: mujam-alam-al-jazair
  name:
    ar: معجم أعلام الجزائر
    en: Mu'jam A'lam al-Jaza'ir
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - معجم أعلام الجزائر من صدر الإسلام حتى العصر الحاضر
  editions:
    - shamela: 96603
      publisher: مؤسسة نويهض الثقافية للتأليف والترجمة والنشر
      place: بيروت
      year: 1400/1980
  review:
    status: model-labelled

- id: mujam-al-mufassirin
  name:
    ar: معجم المفسرين
    en: Mu'jam al-Mufassirin
  genres:
    - biography
  prominence: 2
  aliases:
    full-title:
      - معجم المفسرين من صدر الإسلام وحتى العصر الحاضر
  editions:
    - shamela: 13846
      publisher: مؤسسة نويهض الثقافية للتأليف والترجمة والنشر
      place: بيروت
      year: 1409/1988
      volumes: 2
  review:
    status: model-labelled
