- id: diwan-al-sababa
  name:
    ar: ديوان الصبابة
    en: Diwan al-Sababa
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 580
  ids:
    openiti: 0776IbnAbiHajala.DiwanSababa
  sources:
    - work: kashf
      at: 1/796
      for:
        - name
        - author
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_2797
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sukkardan-al-sultan
  name:
    ar: سكردان السلطان
    en: Sukkardan al-Sultan
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/113
      for:
        - name
        - author
    - work: kahhala
      at: 2/201
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي حجلة
      for:
        - name
        - author
    - work: fihrist
      at: work_1232
      for:
        - name
        - author
  review:
    status: model-labelled
