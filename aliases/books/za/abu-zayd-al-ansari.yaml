- id: al-nawadir-fi-al-lugha
  name:
    ar: النوادر في اللغة
    en: al-Nawadir fi al-Lugha
  genres:
    - philology
  prominence: 2
  aliases:
    popular-name:
      - نوادر أبي زيد
  editions:
    - shamela: 133417
  ids:
    openiti: 0215AbuZaydAnsari.NawadirFiLugha
  review:
    status: model-labelled
