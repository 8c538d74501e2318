- id: tarikh-ibn-khaldun
  name:
    ar: تاريخ ابن خلدون
    en: Tarikh Ibn Khaldun
  genres:
    - history
  prominence: 5
  aliases:
    short-title:
      - العبر
      - المقدمة
    full-title:
      - العبر وديوان المبتدأ والخبر في أيام العرب والعجم والبربر ومن عاصرهم من ذوي السلطان الأكبر
    popular-name:
      - مقدمة ابن خلدون
      - ديوان المبتدأ والخبر
    english-title:
      - "The Muqaddimah: An Introduction to History"
    english-gloss:
      - Prolegomena
      - The Book of Lessons
  editions:
    - shamela: 12320
  note: The Muqaddima is the first volume of this history and has no row of its own, so its names are recorded here.
  review:
    status: model-labelled

- id: rihlat-ibn-khaldun
  name:
    ar: رحلة ابن خلدون
    en: Rihlat Ibn Khaldun
  genres:
    - biography
    - geography
  prominence: 2
  aliases:
    full-title:
      - التعريف بابن خلدون ورحلته غربا وشرقا
  editions:
    - shamela: 37022
  review:
    status: model-labelled
