- id: khamsat-amir-khusraw
  name:
    ar: خمسة أمير خسرو
    en: Khamsat Amir Khusraw
  language: fa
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
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_4682
      for:
        - name
        - author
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
  sources:
    - work: fihrist
      at: work_6380
      for:
        - name
        - author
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
  sources:
    - work: kashf
      at: 2/1324
      for:
        - name
        - author
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_888
      for:
        - name
        - author
  review:
    status: model-labelled
