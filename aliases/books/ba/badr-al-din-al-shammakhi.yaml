- id: siyar-al-shammakhi
  name:
    ar: سير الشماخي
    en: Siyar al-Shammakhi
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 1/234
      for:
        - author
  review:
    status: model-labelled

- id: mukhtasar-al-adl-wa-al-insaf-li-badr-al-din-al-shammakhi
  name:
    ar: مختصر العدل والإنصاف لبدر الدين الشماخي
    en: Mukhtasar al-Adl wa-l-Insaf li-Badr al-Din al-Shammakhi
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    abridgement-of:
      - al-adl-wa-al-insaf
  ids:
    openiti: 0928AbuCabbasShammakhi.MukhtasarCadlWaInsaf
  sources:
    - work: openiti
      at: 0928AbuCabbasShammakhi.MukhtasarCadlWaInsaf
      for:
        - name
        - author
  review:
    status: model-labelled
