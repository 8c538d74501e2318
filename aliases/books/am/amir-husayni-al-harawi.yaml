- id: nuzhat-al-arwah
  name:
    ar: نزهة الأرواح
    en: Nuzhat al-Arwah
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-musafirin-amir-husayni-al-harawi
  name:
    ar: زاد المسافرين لأمير حسيني الهروي
    en: Zad al-Musafirin li-Amir Husayni al-Harawi
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_20102
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarab-al-majalis
  name:
    ar: طرب المجالس
    en: Tarab al-Majalis
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_1706
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: kanz-al-rumuz
  name:
    ar: كنز الرموز
    en: Kanz al-Rumuz
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/314
      for:
        - name
        - author
    - work: kashf
      at: 2/1517
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
