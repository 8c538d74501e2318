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
      place: القاهرة
      year: 2000 CE
  ids:
    openiti: 0204IbnKalbi.Asnam
  sources:
    - work: hadiyya
      at: 2/509
      for:
        - name
        - author
    - work: kahhala
      at: 13/149
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "109"
      for:
        - name
        - author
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
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1986
      canonical: true
      reason: The largest of the rows whose size is known.
    - shamela: 504
      editor: عبد الستار فراج
      publisher: مطبعة حكومة الكويت
      place: الكويت
      year: 1404/1983
    - shamela: 1486
      editor: علي عمر
      publisher: مكتبة الثقافة الدينية
      place: القاهرة
      year: 1431/2010
      volumes: 2
  ids:
    openiti: 0204IbnKalbi.JamharatAnsab
  sources:
    - work: kahhala
      at: 13/149
      for:
        - author
  review:
    status: model-labelled

- id: nasab-maadd-wa-al-yaman
  name:
    ar: نسب معد واليمن الكبير
    en: Nasab Ma'add wa-l-Yaman al-Kabir
  genres:
    - genealogy
  prominence: 2
  editions:
    - shamela: 28172
      editor: ناجي حسن
      publisher: عالم الكتب
      place: بيروت
      year: 1408/1988
      volumes: 2
  ids:
    openiti: 0204IbnKalbi.NasabMacad
  sources:
    - work: ibn-al-nadim
      at: "110"
      for:
        - author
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
      place: دمشق
      year: 1423/2003
      volumes: 1
  ids:
    openiti: 0204IbnKalbi.NasabKhayl
  sources:
    - work: hadiyya
      at: 2/509
      for:
        - author
    - work: ibn-al-nadim
      at: "109"
      for:
        - author
  review:
    status: model-labelled

- id: hilf-abd-al-muttalib-wa-khuzaa
  name:
    ar: حلف عبد المطلب وخزاعة
    en: Hilf Abd al-Muttalib wa-Khuza'a
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/149
      for:
        - name
        - author
  review:
    status: model-labelled
