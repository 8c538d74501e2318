- id: awlad-haratina
  name:
    ar: أولاد حارتنا
    en: Awlad Haratina
    translit: Awlād ḥāratinā
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Children of the Alley
      - Children of Gebelawi
  translations:
    - language: fr
      title: Les Fils de la médina
    - language: de
      title: Die Kinder unseres Viertels
    - language: tr
      title: Cebelavi Sokağı'nın Çocukları
  ids:
    openiti: 1427NajibMahfuz.AwladHaratna
  review:
    status: model-labelled

- id: bayn-al-qasrayn
  name:
    ar: بين القصرين
    en: Bayn al-Qasrayn
    translit: Bayna al-Qaṣrayn
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Palace Walk
    english-gloss:
      - Between the Two Palaces
  translations:
    - language: fr
      title: Impasse des deux palais
    - language: de
      title: Zwischen den Palästen
    - language: tr
      title: Saray Gezisi
  ids:
    openiti: 1427NajibMahfuz.BaynQasrayn
  review:
    status: model-labelled

- id: qasr-al-shawq
  name:
    ar: قصر الشوق
    en: Qasr al-Shawq
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Palace of Desire
  review:
    status: model-labelled

- id: al-sukkariyya-najib-mahfuz
  name:
    ar: السكرية
    en: al-Sukkariyya
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Sugar Street
  review:
    status: model-labelled

- id: zuqaq-al-midaqq
  name:
    ar: زقاق المدق
    en: Zuqaq al-Midaqq
    translit: Zuqāq al-Midaqq
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - Midaq Alley
  translations:
    - language: fr
      title: Passage des miracles
    - language: de
      title: Die Midaq-Gasse
    - language: tr
      title: Midak Sokağı
    - language: id
      title: Lorong Midaq
  ids:
    openiti: 1427NajibMahfuz.ZuqaqMidaqq
  review:
    status: model-labelled

- id: al-liss-wa-al-kilab
  name:
    ar: اللص والكلاب
    en: al-Liss wa-l-Kilab
    translit: al-Liṣṣ wa-al-kilāb
  genres:
    - literature
  prominence: 3
  aliases:
    english-title:
      - The Thief and the Dogs
  translations:
    - language: fr
      title: Le Voleur et les chiens
    - language: de
      title: Der Dieb und die Hunde
    - language: tr
      title: Hırsız ve Köpekler
    - language: ru
      title: Вор и собаки
  ids:
    openiti: 1427NajibMahfuz.LissWaKilab
  review:
    status: model-labelled

- id: malhamat-al-harafish
  name:
    ar: ملحمة الحرافيش
    en: Malhamat al-Harafish
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - The Harafish
  review:
    status: model-labelled

- id: tharthara-fawq-al-nil
  name:
    ar: ثرثرة فوق النيل
    en: Tharthara fawq al-Nil
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Adrift on the Nile
  review:
    status: model-labelled
