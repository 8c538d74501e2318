- id: akhbar-al-mutanabbi
  name:
    ar: أخبار المتنبي
    en: Akhbar al-Mutanabbi
    translit: Akhbār al-Mutanabbī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/29
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tashif-wa-al-tahrif-li-al-balati
  name:
    ar: التصحيف والتحريف للبلطي
    en: al-Tashif wa-l-Tahrif li-l-Balati
    translit: al-Taṣḥīf wa-al-taḥrīf lil-Balaṭī
  genres:
    - philology
  prominence: 2
  sources:
    - work: kashf
      at: 1/411
      for:
        - name
        - author
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kahhala
      at: 6/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustazad-ala-al-mustajad-min-faalat-al-ajwad
  name:
    ar: المستزاد على المستجاد من فعلات الأجواد
    en: al-Mustazad ala al-Mustajad min Fa'alat al-Ajwad
  genres:
    - literature
  prominence: 1
  relations:
    continuation-of:
      - al-mustajad-min-faalat-al-ajwad
  sources:
    - work: kahhala
      at: 6/267
      for:
        - author
    - work: hadiyya
      at: 1/653
      for:
        - author
      says:
        name: المستزاد على المستجاد في فعلات الأجواد لأبي على التنوخي
    - work: idah
      at: 2/477
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ashkal-al-khatt
  name:
    ar: أشكال الخط
    en: Ashkal al-Khatt
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kashf
      at: 1/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nayyir-fi-al-arabiyya
  name:
    ar: النير في العربية
    en: al-Nayyir fi al-Arabiyya
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/653
      for:
        - name
        - author
    - work: kashf
      at: 2/1994
      for:
        - name
        - author
  review:
    status: model-labelled
