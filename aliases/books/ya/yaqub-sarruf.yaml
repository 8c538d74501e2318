- id: amir-lubnan
  name:
    ar: أمير لبنان
    en: Amir Lubnan
    translit: Amīr Lubnān
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1345YacqubSarruf.AmirLubnan
  sources:
    - work: openiti
      at: 1345YacqubSarruf.AmirLubnan
      for:
        - name
        - author
  review:
    status: model-labelled
