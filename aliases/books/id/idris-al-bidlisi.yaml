- id: hasht-bihisht
  name:
    ar: هشت بهشت
    en: Hasht Bihisht
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Eight Paradises
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
    - work: fihrist
      at: work_20955
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mirat-al-jamal
  name:
    ar: مرآة الجمال
    en: Mir'at al-Jamal
    translit: Mirʼāt al-jamāl
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/458
      for:
        - name
        - author
        - language
    - work: tdv
      at: idris-i-bitlisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqq-al-mubin-fi-sharh-haqq-al-yaqin
  name:
    ar: الحق المبين في شرح حق اليقين
    en: al-Haqq al-Mubin fi Sharh Haqq al-Yaqin
    translit: al-Ḥaqq al-mubīn fī sharḥ Ḥaqq al-yaqīn
  language: fa
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - haqq-al-yaqin
  sources:
    - work: hadiyya
      at: 1/196
      for:
        - name
        - author
        - language
    - work: tdv
      at: idris-i-bitlisi
      for:
        - name
        - author
  review:
    status: model-labelled
