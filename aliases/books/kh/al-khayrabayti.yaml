- id: al-durra-al-gharra
  name:
    ar: الدرة الغراء في نصيحة السلاطين والقضاة والأمراء
    en: al-Durra al-Gharra
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 9683
      publisher: مكتبة نزار مصطفى الباز
      place: الرياض
  ids:
    openiti: 0843IbnIsmacilJadhbati.DurraGharra
  sources:
    - work: kahhala
      at: 12/152
      for:
        - name
        - author
    - work: zirikli
      at: الخيربيتي
      for:
        - name
        - author
  review:
    status: model-labelled
