- id: al-laihat-al-barqiyyat
  name:
    ar: اللائحات البرقيات
    en: al-La'ihat al-Barqiyyat
    translit: al-Lāʼiḥāt al-barqīyāt
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: atpazari-osman-fazli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: misbah-al-qalb
  name:
    ar: مصباح القلب
    en: Misbah al-Qalb
    translit: Miṣbāḥ al-qalb
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: atpazari-osman-fazli
      for:
        - name
        - author
  review:
    status: model-labelled
