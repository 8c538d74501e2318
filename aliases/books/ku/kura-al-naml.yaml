- id: al-muntakhab-min-kalam-al-arab
  name:
    ar: المنتخب من كلام العرب
    en: al-Muntakhab min Kalam al-Arab
  genres:
    - dictionaries
  prominence: 2
  aliases:
    popular-name:
      - المنتخب من غريب كلام العرب
  editions:
    - shamela: 14323
  ids:
    openiti: 0309KuracNaml.Muntakhab
  review:
    status: model-labelled

- id: al-munajjad-fi-al-lugha
  name:
    ar: المنجد في اللغة
    en: al-Munajjad fi al-Lugha
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 36950
      publisher: عالم الكتب
  ids:
    openiti: 0309KuracNaml.MunajjadFiLugha
  review:
    status: model-labelled
