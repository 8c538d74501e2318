- id: al-durr-al-mandud-fi-al-sayr-ila-al-malik-al-mabud
  name:
    ar: الدر المنضود في السير إلى الملك المعبود
    en: al-Durr al-Mandud fi al-Sayr ila al-Malik al-Ma'bud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 4/301
      for:
        - name
        - author
    - work: hadiyya
      at: 1/418
      for:
        - name
        - author
    - work: idah
      at: 1/450
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-niqab-al-majazi-an-daliyyat-ibn-al-hijazi
  name:
    ar: كشف النقاب المجازي عن دالية ابن الحجازي
    en: Kashf al-Niqab al-Majazi an Daliyyat Ibn al-Hijazi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 4/301
      for:
        - name
        - author
    - work: hadiyya
      at: 1/418
      for:
        - author
    - work: idah
      at: 2/369
      for:
        - author
      says:
        name: كشف النقاب في شرح دالية ابن الحجازى
  review:
    status: model-labelled
