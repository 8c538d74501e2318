- id: layla-wa-majnun-fuzuli
  name:
    ar: ليلى ومجنون فضولي
    en: Layla wa-Majnun Fuduli
    translit: Laylá wa-Majnūn Fuḍūlī
  language: az
  genres:
    - poetry
  prominence: 3
  aliases:
    popular-name:
      - Leyla ile Mecnun
    english-title:
      - Leyla and Mejnun
  translations:
    - language: tr
      title: Leylâ ve Mecnun
    - language: ru
      title: Лейли и Меджнун
  review:
    status: model-labelled

- id: hadiqat-al-suada
  name:
    ar: حديقة السعداء
    en: Hadiqat al-Su'ada
  language: az
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/645
      for:
        - name
        - author
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-fuduli
  name:
    ar: ديوان فضولي
    en: Diwan Fuduli
  language: az
  genres:
    - poetry
  prominence: 2
  note: He left collections in both Turkish and Persian.
  sources:
    - work: kahhala
      at: 10/48
      for:
        - author
  review:
    status: model-labelled

- id: rind-va-zahid
  name:
    ar: رند وزاهد
    en: Rind va Zahid
    translit: Rind va zāhid
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/914
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_1654
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: matla-al-itiqad
  name:
    ar: مطلع الاعتقاد
    en: Matla al-I'tiqad
    translit: Maṭlaʻ al-iʻtiqād
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 2/1719
      for:
        - name
        - author
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: kahhala
      at: 10/48
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bang-va-badah
  name:
    ar: بنك وباده
    en: Bang va Badah
    translit: Bang va bādah
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/255
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sihhat-wa-marad
  name:
    ar: صحت ومرض
    en: Sihhat wa-Marad
  language: fa
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/250
      for:
        - name
        - author
    - work: kashf
      at: 2/1075
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
