- id: al-ajnas-wa-al-furuq
  name:
    ar: الأجناس والفروق
    en: al-Ajnas wa-l-Furuq
    translit: al-Ajnās wa-al-furūq
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/11
      for:
        - author
    - work: hadiyya
      at: 1/76
      for:
        - author
    - work: kahhala
      at: 2/140
      for:
        - name
        - author
    - work: tdv
      at: natifi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-fi-al-furu-li-al-natifi
  name:
    ar: الهداية في الفروع للناطفي
    en: al-Hidaya fi al-Furu li-l-Natifi
    translit: al-Hidāyah fī al-furūʻ lil-Nāṭifī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2040
      for:
        - name
        - author
    - work: hadiyya
      at: 1/76
      for:
        - name
        - author
    - work: kahhala
      at: 2/140
      for:
        - author
      says:
        name: الهداية
  review:
    status: model-labelled

- id: jumal-al-ahkam
  name:
    ar: جمل الأحكام
    en: Jumal al-Ahkam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/76
      for:
        - name
        - author
    - work: kashf
      at: 1/601
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-abu-al-abbas-al-natifi
  name:
    ar: الروضة لأبي العباس الناطفي
    en: al-Rawda li-Abi al-Abbas al-Natifi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/76
      for:
        - name
        - author
    - work: kashf
      at: 1/931
      for:
        - name
        - author
  review:
    status: model-labelled
