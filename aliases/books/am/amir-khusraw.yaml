- id: khamsat-amir-khusraw
  name:
    ar: خمسة أمير خسرو
    en: Khamsat Amir Khusraw
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: matla-al-anwar
  name:
    ar: مطلع الأنوار
    en: Matla al-Anwar
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - khamsat-amir-khusraw
  review:
    status: model-labelled

- id: khazain-al-futuh
  name:
    ar: خزائن الفتوح
    en: Khaza'in al-Futuh
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Campaigns of Ala'u'd-Din Khilji
    english-gloss:
      - The Treasures of Victory
  review:
    status: model-labelled

- id: qiran-al-sadayn
  name:
    ar: قران السعدين
    en: Qiran al-Sa'dayn
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
