- id: al-istifa-fi-al-imama
  name:
    ar: الاستيفاء في الإمامة
    en: al-Istifa fi al-Imama
    translit: al-Istīfāʼ fī al-imāmah
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: idah
      at: 2/267
      for:
        - name
        - author
    - work: kahhala
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafy-wa-al-ithbat-li-abi-sahl-al-nawbakhti
  name:
    ar: النفي والإثبات لأبي سهل النوبختي
    en: al-Nafy wa-l-Ithbat li-Abi Sahl al-Nawbakhti
    translit: al-Nafy wa-al-ithbāt li-Abī Sahl al-Nawbakhtī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: idah
      at: 2/344
      for:
        - name
        - author
    - work: kahhala
      at: 2/279
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ihtijaj-li-nubuwwat-al-nabi
  name:
    ar: الاحتجاج لنبوة النبي
    en: al-Ihtijaj li-Nubuwwat al-Nabi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: idah
      at: 2/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-insan-wa-l-radd-ala-ibn-al-rawandi
  name:
    ar: كتاب الإنسان والرد على ابن الراوندي
    en: Kitab al-Insan wa-l-Radd ala Ibn al-Rawandi
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: idah
      at: 2/274
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-tawarikh-al-aimma
  name:
    ar: الأنوار في تواريخ الأئمة
    en: al-Anwar fi Tawarikh al-A'imma
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/208
      for:
        - name
        - author
    - work: idah
      at: 2/275
      for:
        - name
        - author
  review:
    status: model-labelled
