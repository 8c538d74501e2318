- id: al-kasb-li-ahmad-ibn-harb-al-naysaburi
  name:
    ar: الكسب لأحمد بن حرب النيسابوري
    en: al-Kasb li-Ahmad ibn Harb al-Naysaburi
    translit: al-Kasb li-Aḥmad ibn Ḥarb al-Naysābūrī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1452
      for:
        - name
        - author
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: kahhala
      at: 1/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikma-li-ahmad-ibn-harb-al-naysaburi
  name:
    ar: الحكمة لأحمد بن حرب النيسابوري
    en: al-Hikma li-Ahmad ibn Harb al-Naysaburi
    translit: al-Ḥikmah li-Aḥmad ibn Ḥarb al-Naysābūrī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1413
      for:
        - name
        - author
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: kahhala
      at: 1/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manasik-ahmad-ibn-harb-al-naysaburi
  name:
    ar: المناسك لأحمد بن حرب النيسابوري
    en: al-Manasik li-Ahmad ibn Harb al-Naysaburi
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 1/188
      for:
        - name
        - author
    - work: hadiyya
      at: 1/47
      for:
        - name
        - author
    - work: kashf
      at: 2/1830
      for:
        - name
        - author
  review:
    status: model-labelled
