- id: hadiqat-al-haqiqa
  name:
    ar: حديقة الحقيقة
    en: Hadiqat al-Haqiqa
    translit: Ḥadīqat al-ḥaqīqah
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 3
  aliases:
    english-title:
      - The Walled Garden of Truth
    english-gloss:
      - The Enclosed Garden of the Truth
      - The Garden of Reality
  sources:
    - work: kashf
      at: 1/645
      for:
        - name
        - author
    - work: hadiyya
      at: 2/4
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-sanai
  name:
    ar: ديوان سنائي
    en: Diwan Sana'i
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: sayr-al-ibad
  name:
    ar: سير العباد إلى المعاد
    en: Sayr al-Ibad ila al-Ma'ad
    translit: Sayr al-ʻibād ilá al-maʻād
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/4
      for:
        - author
    - work: idah
      at: 2/33
      for:
        - author
        - language
    - work: tdv
      at: senai
      for:
        - name
        - author
    - work: fihrist
      at: work_21495
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
