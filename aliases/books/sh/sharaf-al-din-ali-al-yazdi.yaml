- id: zafarnama-sharaf-al-din-ali-al-yazdi
  name:
    ar: ظفرنامه
    en: Zafarnama
  language: fa
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1120
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hulal-i-mutarraz
  name:
    ar: حلل مطرز
    en: Hulal-i Mutarraz
    translit: Ḥulal-i muṭarraz
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: kashf
      at: 1/688
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 1/733
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: kunh-al-murad-fi-ilm-al-wafq-wa-l-adad
  name:
    ar: كنه المراد في علم الوفق والأعداد
    en: Kunh al-Murad fi Ilm al-Wafq wa-l-A'dad
  language: fa
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/733
      for:
        - name
        - author
    - work: kashf
      at: 2/1521
      for:
        - name
        - author
    - work: tdv
      at: serefeddin-ali-yezdi
      for:
        - name
        - author
  review:
    status: model-labelled
