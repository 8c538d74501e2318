- id: fadail-abi-hanifa-li-ibn-abi-al-awwam-al-sadi
  name:
    ar: فضائل أبي حنيفة لابن أبي العوام السعدي
    en: Fada'il Abi Hanifa li-Ibn Abi al-Awwam al-Sa'di
    translit: Faḍāʼil Abī Ḥanīfah li-Ibn Abī al-ʻAwwām al-Saʻdī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0335IbnAbiCawamm.FadailAbiHanifa
  sources:
    - work: openiti
      at: 0335IbnAbiCawamm.FadailAbiHanifa
      for:
        - name
        - author
  review:
    status: model-labelled
