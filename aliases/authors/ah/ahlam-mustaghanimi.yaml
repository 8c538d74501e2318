id: ahlam-mustaghanimi
name:
  ar: أحلام مستغانمي
  en: Ahlam Mustaghanimi
  translit: Aḥlām Mustaghānimī
prominence: 3
fields:
  - litterateur
regions:
  - maghrib
aliases:
  exonym:
    - Ahlam Mosteghanemi
review:
  status: model-labelled
