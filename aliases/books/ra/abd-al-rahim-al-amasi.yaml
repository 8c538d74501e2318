- id: mirat-al-nazirin
  name:
    ar: مرآة الناظرين في منبهات المتصوفة الطاهرين
    en: Mir'at al-Nazirin fi Munabbihat al-Mutasawwifa al-Tahirin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 5/202
      for:
        - name
        - author
    - work: hadiyya
      at: 1/565
      for:
        - name
        - author
    - work: idah
      at: 2/462
      for:
        - name
        - author
  review:
    status: model-labelled
