- id: tuhfat-shahidi
  name:
    ar: تحفة شاهدي
    en: Tuhfat Shahidi
  language: ota
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - author
  review:
    status: model-labelled

- id: gulshan-i-tawhid
  name:
    ar: كلشن توحيد
    en: Gulshan-i Tawhid
    translit: Gulshan-i tawḥīd
  language: fa
  genres:
    - sufism
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1505
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: fihrist
      at: work_10185
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: gulshan-i-asrar
  name:
    ar: گلشن أسرار
    en: Gulshan-i Asrar
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/27
      for:
        - name
        - author
    - work: idah
      at: 2/377
      for:
        - name
        - author
    - work: tdv
      at: sahidi-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled
