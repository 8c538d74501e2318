- id: majma-al-damanat
  name:
    ar: مجمع الضمانات
    en: Majma al-Damanat
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 21639
      publisher: دار الكتاب الإسلامي
  ids:
    openiti: 1030IbnGhanimBaghdadiHanafi.MajmacDamanat
  sources:
    - work: kashf
      at: 2/1602
      for:
        - name
        - author
    - work: hadiyya
      at: 1/812
      for:
        - name
        - author
    - work: kahhala
      at: 11/111
      for:
        - name
        - author
    - work: zirikli
      at: غياث الدين البغدادي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: malja-al-qudat-inda-taarud-al-bayyinat
  name:
    ar: ملجأ القضاة عند تعارض البينات
    en: Malja al-Qudat inda Ta'arud al-Bayyinat
    translit: Maljaʼ al-quḍāh ʻinda taʻāruḍ al-bayyināt
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1816
      for:
        - name
        - author
    - work: hadiyya
      at: 1/812
      for:
        - name
        - author
    - work: zirikli
      at: غياث الدين البغدادي
      for:
        - name
        - author
    - work: tdv
      at: ganim-el-bagdadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hisn-al-islam
  name:
    ar: حصن الإسلام
    en: Hisn al-Islam
    translit: Ḥiṣn al-Islām
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/812
      for:
        - name
        - author
    - work: kahhala
      at: 8/37
      for:
        - name
        - author
    - work: tdv
      at: ganim-el-bagdadi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasit-fi-sharh-tahdhib-al-mantiq
  name:
    ar: الوسيط في شرح تهذيب المنطق
    en: al-Wasit fi Sharh Tahdhib al-Mantiq
    translit: al-Wasīṭ fī sharḥ Tahdhīb al-manṭiq
  genres:
    - logic
  prominence: 1
  relations:
    commentary-on:
      - tahdhib-al-mantiq
  sources:
    - work: hadiyya
      at: 1/812
      for:
        - name
        - author
    - work: idah
      at: 2/705
      for:
        - name
        - author
    - work: kahhala
      at: 8/37
      for:
        - name
        - author
  review:
    status: model-labelled
