- id: al-firaq-al-islamiyya-li-ibn-abi-al-dam
  name:
    ar: الفرق الإسلامية لابن أبي الدم
    en: al-Firaq al-Islamiyya li-Ibn Abi al-Dam
    translit: al-Firaq al-Islāmīyah li-Ibn Abī al-Dam
  genres:
    - sects
  prominence: 2
  sources:
    - work: kashf
      at: 2/1255
      for:
        - name
        - author
    - work: hadiyya
      at: 1/11
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebud-dem
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadqiq-al-inaya
  name:
    ar: تدقيق العناية في تحقيق الرواية
    en: Tadqiq al-Inaya fi Tahqiq al-Riwaya
    translit: Tadqīq al-ʻināyah fī taḥqīq al-riwāyah
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 1/53
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebud-dem
      for:
        - name
        - author
  review:
    status: model-labelled
