- id: farhat-al-ghari
  name:
    ar: فرحة الغري
    en: Farhat al-Ghari
    translit: Farḥat al-Gharī
  genres:
    - history
  prominence: 2
  ids:
    openiti: 0693CabdKarimIbnTawus.FarhatGhari
  sources:
    - work: openiti
      at: 0693CabdKarimIbnTawus.FarhatGhari
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-shaml-al-manzum-fi-musannifi-al-ulum
  name:
    ar: الشمل المنظوم في مصنفي العلوم
    en: al-Shaml al-Manzum fi Musannifi al-Ulum
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/314
      for:
        - name
        - author
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: idah
      at: 2/57
      for:
        - name
        - author
  review:
    status: model-labelled
