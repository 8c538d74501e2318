- id: tutinama-diya-al-din-al-nakhshabi
  name:
    ar: طوطي نامه
    en: Tutinama
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - Tales of a Parrot
  sources:
    - work: kashf
      at: 2/1118
      for:
        - name
        - author
    - work: idah
      at: 2/88
      for:
        - name
        - author
    - work: hadiyya
      at: 1/429
      for:
        - name
        - author
    - work: fihrist
      at: work_3481
      for:
        - name
        - author
  review:
    status: model-labelled

- id: silk-al-suluk
  name:
    ar: سلك السلوك
    en: Silk al-Suluk
    translit: Silk al-sulūk
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/429
      for:
        - name
        - author
    - work: idah
      at: 2/23
      for:
        - name
        - author
    - work: fihrist
      at: work_1464
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: namus-i-akbar
  name:
    ar: ناموس أكبر
    en: Namus-i Akbar
  language: fa
  genres:
    - literature
  prominence: 1
  sources:
    - work: fihrist
      at: work_710
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
