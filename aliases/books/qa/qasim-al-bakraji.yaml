- id: al-durr-al-muntakhab-min-amthal-al-arab
  name:
    ar: الدر المنتخب من أمثال العرب
    en: al-Durr al-Muntakhab min Amthal al-Arab
    translit: al-Durr al-muntakhab min amthāl al-ʻArab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/834
      for:
        - name
        - author
    - work: kahhala
      at: 8/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uyun-al-ghamziyya
  name:
    ar: العيون الغمزية في شرح الهمزية
    en: al-Uyun al-Ghamziyya fi Sharh al-Hamziyya
    translit: al-ʻUyūn al-ghamzīyah fī sharḥ al-Hamzīyah
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - al-hamziyya-al-busiri
  sources:
    - work: idah
      at: 2/134
      for:
        - name
        - author
    - work: kahhala
      at: 8/117
      for:
        - author
  review:
    status: model-labelled

- id: shifa-al-ilal-fi-nazm-al-zihafat-wa-l-ilal
  name:
    ar: شفاء العلل في نظم الزحافات والعلل
    en: Shifa al-Ilal fi Nazm al-Zihafat wa-l-Ilal
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/834
      for:
        - name
        - author
    - work: idah
      at: 2/51
      for:
        - name
        - author
  review:
    status: model-labelled
