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
  sources:
    - work: openiti
      at: 0309KuracNaml.Muntakhab
      for:
        - author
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
      editor: أحمد مختار عمر وضاحي عبد الباقي
      publisher: عالم الكتب
      place: القاهرة
      year: 1988 CE
      volumes: 1
  ids:
    openiti: 0309KuracNaml.MunajjadFiLugha
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled

- id: amthilat-gharib-al-lugha
  name:
    ar: أمثلة غريب اللغة
    en: Amthilat Gharib al-Lugha
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
    - work: kashf
      at: 1/168
      for:
        - name
        - author
  review:
    status: model-labelled
