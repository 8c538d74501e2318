- id: kunh-al-akhbar
  name:
    ar: كنه الأخبار
    en: Kunh al-Akhbar
  language: ota
  genres:
    - history
  prominence: 2
  aliases:
    english-gloss:
      - The Essence of History
  sources:
    - work: hadiyya
      at: 2/438
      for:
        - author
  review:
    status: model-labelled

- id: manaqib-i-hunarvaran
  name:
    ar: مناقب هنروران
    en: Manaqib-i Hunarvaran
    translit: Manāqib-i hunarvarān
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: kashf
      at: 2/1844
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
    - work: tdv
      at: ali-mustafa-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-salatin
  name:
    ar: نصيحة السلاطين
    en: Nasihat al-Salatin
    translit: Naṣīḥat al-salāṭīn
  language: ota
  genres:
    - governance
  prominence: 2
  aliases:
    popular-name:
      - نصحة السلاطين
  sources:
    - work: kashf
      at: 2/1958
      for:
        - name
        - author
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mihr-va-vafa-li-mustafa-ali
  name:
    ar: مهر ووفا لمصطفى عالي
    en: Mihr va Vafa li-Mustafa Ali
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1914
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/438
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
