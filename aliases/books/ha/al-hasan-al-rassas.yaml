- id: al-muaththirat-li-al-rassas
  name:
    ar: المؤثرات للرصاص
    en: al-Mu'aththirat li-l-Rassas
    translit: al-Muʼaththirāt lil-Raṣṣāṣ
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 0584HasanRassas.Muaththirat
  sources:
    - work: kahhala
      at: 3/196
      for:
        - name
        - author
    - work: openiti
      at: 0584HasanRassas.Muaththirat
      for:
        - name
        - author
  review:
    status: model-labelled
