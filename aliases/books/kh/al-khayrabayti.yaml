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
  ids:
    openiti: 0843IbnIsmacilJadhbati.DurraGharra
  review:
    status: model-labelled
