- id: kashf-al-ghita
  name:
    ar: كشف الغطاء عن حقائق التوحيد وعقائد الموحدين
    en: Kashf al-Ghita an Haqa'iq al-Tawhid wa-Aqa'id al-Muwahhidin
    translit: Kashf al-ghiṭāʼ ʻan ḥaqāʼiq al-tawḥīd wa-ʻaqāʼid al-muwaḥḥidīn
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghirbal-al-zaman-al-ahdal
  name:
    ar: غربال الزمان
    en: Ghirbal al-Zaman
    translit: Ghirbāl al-zamān
  genres:
    - history
  prominence: 2
  relations:
    abridgement-of:
      - mirat-al-jinan
  sources:
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: idah
      at: 2/143
      for:
        - name
        - author
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-muqnia
  name:
    ar: اللمعة المقنعة في ذكر الفرق المبتدعة
    en: al-Lum'a al-Muqni'a fi Dhikr al-Firaq al-Mubtadi'a
    translit: al-Lumʻah al-muqniʻah fī dhikr al-firaq al-mubtadiʻah
  genres:
    - sects
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/316
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - name
        - author
    - work: kahhala
      at: 4/15
      for:
        - name
        - author
    - work: tdv
      at: ibnul-ehdel
      for:
        - name
        - author
  review:
    status: model-labelled
