- id: al-asnam
  name:
    ar: كتاب الأصنام
    en: Kitab al-Asnam
    translit: Kitāb al-Aṣnām
  genres:
    - history
  prominence: 3
  aliases:
    english-title:
      - The Book of Idols
  translations:
    - language: de
      title: Das Götzenbuch
    - language: fr
      title: Les Idoles
    - language: tr
      title: Putlar Kitabı
    - language: ru
      title: Книга об идолах
  editions:
    - shamela: 6513
      editor: أحمد زكي باشا
      publisher: دار الكتب المصرية
  ids:
    openiti: 0204IbnKalbi.Asnam
  review:
    status: model-labelled

- id: jamharat-al-nasab
  name:
    ar: جمهرة النسب
    en: Jamharat al-Nasab
    translit: Jamharat al-nasab
  genres:
    - genealogy
  prominence: 3
  editions:
    - shamela: 919
      editor: ناجي حسن
      canonical: true
      reason: The largest of the rows whose size is known.
    - shamela: 504
      editor: عبد الستار فراج
    - shamela: 1486
      editor: علي عمر
  ids:
    openiti: 0204IbnKalbi.JamharatAnsab
  review:
    status: model-labelled

- id: nasab-maadd-wa-al-yaman
  name:
    ar: نسب معد واليمن الكبير
    en: Nasab Ma'add wa al-Yaman al-Kabir
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 28172
      editor: ناجي حسن
      publisher: عالم الكتب
  ids:
    openiti: 0204IbnKalbi.NasabMacad
  review:
    status: model-labelled

- id: ansab-al-khayl
  name:
    ar: أنساب الخيل في الجاهلية والإسلام وأخبارها
    en: Ansab al-Khayl
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - أنساب الخيل
  editions:
    - shamela: 9249
      editor: حاتم صالح الضامن
      publisher: دار البشائر
  ids:
    openiti: 0204IbnKalbi.NasabKhayl
  review:
    status: model-labelled
