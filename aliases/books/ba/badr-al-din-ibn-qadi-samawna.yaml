- id: jami-al-fusulayn
  name:
    ar: جامع الفصولين
    en: Jami al-Fusulayn
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: kahhala
      at: 12/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waridat-badr-al-din-ibn-qadi-samawna
  name:
    ar: الواردات
    en: al-Waridat
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1995
      for:
        - name
        - author
  review:
    status: model-labelled
