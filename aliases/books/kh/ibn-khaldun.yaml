- id: tarikh-ibn-khaldun
  name:
    ar: تاريخ ابن خلدون
    en: Tarikh Ibn Khaldun
    translit: Tārīkh Ibn Khaldūn
  genres:
    - history
  prominence: 4
  aliases:
    short-title:
      - العبر
    full-title:
      - العبر وديوان المبتدأ والخبر في أيام العرب والعجم والبربر ومن عاصرهم من ذوي السلطان الأكبر
    popular-name:
      - ديوان المبتدأ والخبر
    english-gloss:
      - The Book of Lessons
      - The Book of Examples
      - Ibn Khaldun's Universal History
  translations:
    - language: fr
      title: Le Livre des exemples
    - language: fr
      title: Histoire des Berbères
  editions:
    - shamela: 12320
      editor: خليل شحادة
      publisher: دار الفكر
      place: بيروت
      year: 1401/1981
      volumes: 8
    - publisher: مطبعة بولاق
      place: بولاق
      year: 1284
      volumes: 7
  ids:
    openiti: 0808IbnKhaldun.Tarikh
  note: Its first volume, the Muqaddima, has a record of its own.
  sources:
    - work: kahhala
      at: 5/188
      for:
        - author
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
    english-gloss:
      - The Autobiography of Ibn Khaldun
  translations:
    - language: fr
      title: Le Voyage d'Occident et d'Orient
    - language: tr
      title: Bilim ile Siyaset Arasında Hatıralar
  editions:
    - shamela: 37022
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1425/2004
      volumes: 1
  ids:
    openiti: 0808IbnKhaldun.Rihla
  sources:
    - work: hadiyya
      at: 1/529
      for:
        - author
    - work: kahhala
      at: 5/188
      for:
        - author
  review:
    status: model-labelled

- id: shifa-al-sail
  name:
    ar: شفاء السائل وتهذيب المسائل
    en: Shifa al-Sa'il
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - Remedy for the Questioner in Search of Answers
  review:
    status: model-labelled

- id: muqaddimat-ibn-khaldun
  name:
    ar: مقدمة ابن خلدون
    en: Muqaddimat Ibn Khaldun
    translit: Muqaddimat Ibn Khaldūn
  genres:
    - history
  prominence: 5
  aliases:
    short-title:
      - المقدمة
    english-title:
      - "The Muqaddimah: An Introduction to History"
    english-gloss:
      - Prolegomena
      - Ibn Khaldun's Introduction to History
  translations:
    - language: fr
      title: Les Prolégomènes
    - language: fr
      title: Discours sur l'histoire universelle
    - language: de
      title: "Die Muqaddima: Betrachtungen zur Weltgeschichte"
    - language: tr
      title: Mukaddime
    - language: es
      title: Introducción a la historia universal
  editions:
    - editor: Étienne Quatremère
      place: Paris
      year: 1858 CE
      volumes: 3
    - editor: علي عبد الواحد وافي
      publisher: لجنة البيان العربي
      place: القاهرة
      year: 1957-1962 CE
      volumes: 4
  relations:
    part-of:
      - tarikh-ibn-khaldun
  note: The first volume of the History, through whose rows it is held.
  review:
    status: model-labelled

- id: lubab-al-muhassal
  name:
    ar: لباب المحصل في أصول الدين
    en: Lubab al-Muhassal fi Usul al-Din
    translit: Lubāb al-Muḥaṣṣal fī uṣūl al-dīn
  genres:
    - creed
  prominence: 2
  relations:
    abridgement-of:
      - muhassal-afkar-al-mutaqaddimin
  sources:
    - work: kahhala
      at: 5/188
      for:
        - name
        - author
    - work: tdv
      at: ibn-haldun
      for:
        - name
        - author
  review:
    status: model-labelled
