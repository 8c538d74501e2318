- id: zubdat-al-haqaiq-ayn-al-qudat
  name:
    ar: زبدة الحقائق
    en: Zubdat al-Haqa'iq
  genres:
    - sufism
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Essence of Reality
  sources:
    - work: kashf
      at: 2/951
      for:
        - name
        - author
    - work: kahhala
      at: 13/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamhidat-ayn-al-qudat-al-hamadhani
  name:
    ar: التمهيدات
    en: al-Tamhidat
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: fihrist
      at: work_2863
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shakwa-al-gharib
  name:
    ar: شكوى الغريب
    en: Shakwa al-Gharib
  genres:
    - sufism
  prominence: 2
  aliases:
    english-title:
      - A Sufi Martyr
  sources:
    - work: kashf
      at: 2/1059
      for:
        - name
        - author
    - work: hadiyya
      at: 1/455
      for:
        - name
        - author
  review:
    status: model-labelled
