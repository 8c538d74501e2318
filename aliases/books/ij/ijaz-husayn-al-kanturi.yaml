- id: kashf-al-hujub-wa-al-astar
  name:
    ar: كشف الحجب والأستار
    en: Kashf al-Hujub wa-l-Astar
    translit: Kashf al-ḥujub wa-al-astār
  genres:
    - bibliography
  prominence: 1
  ids:
    openiti: 1286IcjazHusaynKunturi.KashfHujub
  sources:
    - work: kahhala
      at: 2/303
      for:
        - name
        - author
    - work: openiti
      at: 1286IcjazHusaynKunturi.KashfHujub
      for:
        - name
        - author
  review:
    status: model-labelled
