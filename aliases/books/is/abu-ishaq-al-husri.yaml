- id: zahr-al-adab
  name:
    ar: زهر الآداب وثمر الألباب
    en: Zahr al-Adab
    translit: Zahr al-ādāb wa-thamar al-albāb
  genres:
    - literature
  prominence: 3
  aliases:
    short-title:
      - زهر الآداب
    english-gloss:
      - The Flowers of Literature
  editions:
    - shamela: 10768
      publisher: دار الجيل
      place: بيروت
      volumes: 4
  sources:
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: zirikli
      at: الحصري، أبو إسحاق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-jawahir-fi-al-mulah-wa-al-nawadir
  name:
    ar: جمع الجواهر في الملح والنوادر
    en: Jam al-Jawahir fi al-Mulah wa-l-Nawadir
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 621
  sources:
    - work: zirikli
      at: الحصري، أبو إسحاق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nur-al-tarf-wa-nawr-al-zarf
  name:
    ar: نور الطرف ونور الظرف
    en: Nur al-Tarf wa-Nawr al-Zarf
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 5351
  sources:
    - work: kashf
      at: 2/1983
      for:
        - name
        - author
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: zirikli
      at: الحصري، أبو إسحاق
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masun-fi-sirr-al-hawa-al-maknun
  name:
    ar: المصون في سر الهوى المكنون
    en: al-Masun fi Sirr al-Hawa al-Maknun
    translit: al-Maṣūn fī sirr al-hawá al-maknūn
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1712
      for:
        - name
        - author
    - work: hadiyya
      at: 1/8
      for:
        - name
        - author
    - work: zirikli
      at: الحصري، أبو إسحاق
      for:
        - name
        - author
    - work: tdv
      at: husri-ebu-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
