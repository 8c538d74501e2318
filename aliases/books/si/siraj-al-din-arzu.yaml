- id: chiragh-i-hidayat
  name:
    ar: جراغ هدايت
    en: Chiragh-i Hidayat
  language: fa
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: fihrist
      at: work_11077
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanbih-al-ghafilin-li-siraj-al-din-arzu
  name:
    ar: تنبيه الغافلين لسراج الدين آرزو
    en: Tanbih al-Ghafilin li-Siraj al-Din Arzu
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: idah
      at: 1/327
      for:
        - name
        - author
    - work: kahhala
      at: 7/59
      for:
        - name
        - author
    - work: tdv
      at: arzu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: majma-al-nafais
  name:
    ar: مجمع النفائس
    en: Majma al-Nafa'is
    translit: Majmaʻ al-nafāʼis
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - author
      says:
        name: مجموعة النفائس في تراجم الشعراء
    - work: idah
      at: 2/439
      for:
        - author
        - language
      says:
        name: مجموعة النفائس
    - work: tdv
      at: arzu
      for:
        - name
        - author
    - work: fihrist
      at: work_3241
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: khiyaban-i-gulistan
  name:
    ar: خيابان گلستان
    en: Khiyaban-i Gulistan
    translit: Khiyābān-i Gulistān
  language: fa
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: tdv
      at: arzu
      for:
        - name
        - author
    - work: fihrist
      at: work_10354
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: atiyyah-i-kubra
  name:
    ar: عطيه كبرى
    en: Atiyyah-i Kubra
    translit: ʻAṭīyah-ʼi kubrá
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: idah
      at: 2/102
      for:
        - name
        - author
        - language
    - work: tdv
      at: arzu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nawadir-al-alfaz
  name:
    ar: نوادر الألفاظ
    en: Nawadir al-Alfaz
  language: fa
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/767
      for:
        - name
        - author
    - work: idah
      at: 2/680
      for:
        - name
        - author
    - work: tdv
      at: arzu
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-lugha
  name:
    ar: سراج اللغة
    en: Siraj al-Lugha
  language: fa
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: fihrist
      at: work_475
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
