- id: hikmat-al-ishraq
  name:
    ar: حكمة الإشراق
    en: Hikmat al-Ishraq
    translit: Ḥikmat al-ishrāq
  genres:
    - philosophy
  prominence: 4
  aliases:
    english-title:
      - The Philosophy of Illumination
    english-gloss:
      - The Wisdom of Illumination
      - Oriental Theosophy
  translations:
    - language: fr
      title: Le Livre de la sagesse orientale
    - language: de
      title: Philosophie der Erleuchtung
    - language: tr
      title: İşrak Felsefesi
  editions:
    - editor: Henry Corbin
      place: طهران
      year: 1952 CE
  sources:
    - work: kashf
      at: 1/684
      for:
        - name
        - author
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: kahhala
      at: 13/189
      for:
        - name
        - author
    - work: fihrist
      at: work_20269
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hayakil-al-nur
  name:
    ar: هياكل النور
    en: Hayakil al-Nur
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-title:
      - The Shape of Light
    english-gloss:
      - The Temples of Light
  sources:
    - work: kashf
      at: 2/2047
      for:
        - name
        - author
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: kahhala
      at: 7/310
      for:
        - name
        - author
    - work: fihrist
      at: work_79
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-talwihat-al-suhrawardi-al-maqtul
  name:
    ar: التلويحات
    en: al-Talwihat
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: kahhala
      at: 13/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashari-wa-al-mutarahat
  name:
    ar: المشارع والمطارحات
    en: al-Mashari wa-l-Mutarahat
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: fihrist
      at: work_11280
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alwah-al-imadiyya
  name:
    ar: الألواح العمادية
    en: al-Alwah al-Imadiyya
    translit: al-Alwāḥ al-ʻImādīyah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 1/159
      for:
        - name
        - author
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: kahhala
      at: 7/310
      for:
        - name
        - author
    - work: tdv
      at: suhreverdi-maktul
      for:
        - name
        - author
    - work: fihrist
      at: work_2381
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurba-al-gharbiyya
  name:
    ar: الغربة الغربية
    en: al-Ghurba al-Gharbiyya
    translit: al-Ghurbah al-gharbīyah
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: kashf
      at: 2/1197
      for:
        - author
  review:
    status: model-labelled

- id: al-tanqihat-fi-usul-al-fiqh
  name:
    ar: التنقيحات في أصول الفقه
    en: al-Tanqihat fi Usul al-Fiqh
    translit: al-Tanqīḥāt fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: kahhala
      at: 13/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqawamat-li-al-maqtul
  name:
    ar: المقاومات للمقتول
    en: al-Muqawamat li-l-Maqtul
    translit: al-Muqāwamāt lil-Maqtūl
  genres:
    - philosophy
  prominence: 2
  sources:
    - work: tdv
      at: suhreverdi-maktul
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munis-al-ushshaq-al-suhrawardi-al-maqtul
  name:
    ar: مؤنس العشاق للسهروردي المقتول
    en: Mu'nis al-Ushshaq li-l-Suhrawardi al-Maqtul
  language: fa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/521
      for:
        - name
        - author
    - work: idah
      at: 2/607
      for:
        - name
        - author
  review:
    status: model-labelled
