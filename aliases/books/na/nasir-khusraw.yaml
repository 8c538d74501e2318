- id: safarnama-nasir-khusraw
  name:
    ar: سفر نامه
    en: Safarnama
    translit: Safar nāmah
  language: fa
  genres:
    - geography
  prominence: 3
  aliases:
    english-title:
      - Book of Travels
      - Diary of a Journey through Syria and Palestine
  translations:
    - language: fr
      title: Relation du voyage de Nassiri Khosrau
    - language: ru
      title: Книга путешествия
  editions:
    - shamela: 6707
  note: Written in Persian; Shamela's row is an Arabic translation.
  sources:
    - work: kashf
      at: 2/991
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-musafirin
  name:
    ar: زاد المسافرين
    en: Zad al-Musafirin
  language: fa
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: fihrist
      at: work_20104
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-hikmatayn
  name:
    ar: جامع الحكمتين
    en: Jami al-Hikmatayn
  language: fa
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - Between Reason and Revelation
  review:
    status: model-labelled

- id: wajh-i-din
  name:
    ar: وجه دين
    en: Wajh-i Din
  language: fa
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled

- id: diwan-nasir-khusraw
  name:
    ar: ديوان ناصر خسرو
    en: Diwan Nasir Khusraw
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
