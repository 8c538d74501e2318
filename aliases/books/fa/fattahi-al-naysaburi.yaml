- id: husn-wa-dil
  name:
    ar: حسن ودل
    en: Husn wa-Dil
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    english-gloss:
      - Beauty and Heart
  sources:
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
    - work: fihrist
      at: work_21036
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shabistan-i-khayal
  name:
    ar: شبستان خيال
    en: Shabistan-i Khayal
    translit: Shabistān-i khayāl
  language: fa
  genres:
    - literature
  prominence: 2
  aliases:
    popular-name:
      - شبستان نكات
  sources:
    - work: kashf
      at: 2/1027
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
    - work: tdv
      at: fettahi
      for:
        - name
        - author
    - work: fihrist
      at: work_20305
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tabirnamah-li-fattahi-al-naysaburi
  name:
    ar: تعبير نامه لفتاحي النيسابوري
    en: Ta'bir'namah li-Fattahi al-Naysaburi
  language: fa
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/417
      for:
        - author
        - language
    - work: hadiyya
      at: 2/528
      for:
        - author
  review:
    status: model-labelled

- id: dastur-i-ushshaq
  name:
    ar: دستور عشاق
    en: Dastur-i Ushshaq
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_87
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: asrari-wa-khumari
  name:
    ar: أسراري وخماري
    en: Asrari wa-Khumari
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/528
      for:
        - name
        - author
        - language
    - work: idah
      at: 1/76
      for:
        - name
        - author
  review:
    status: model-labelled
