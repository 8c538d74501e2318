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
      editor: محمد عبد القادر أحمد
      publisher: دار الشروق
      year: 1401/1981
  ids:
    openiti: 0215AbuZaydAnsari.NawadirFiLugha
  sources:
    - work: ibn-al-nadim
      at: "60"
      for:
        - author
  review:
    status: model-labelled
