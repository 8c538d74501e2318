- id: al-sana-al-bahir
  name:
    ar: السنا الباهر بتكميل النور السافر
    en: al-Sana al-Bahir bi-Takmil al-Nur al-Safir
    translit: al-Sanā al-bāhir bi-takmīl al-Nūr al-sāfir
  genres:
    - biography
  prominence: 2
  relations:
    continuation-of:
      - al-nur-al-safir
  sources:
    - work: idah
      at: 2/28
      for:
        - name
        - author
    - work: tdv
      at: silli
      for:
        - name
        - author
    - work: fihrist
      at: work_526
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mashra-al-rawi-fi-manaqib-al-sada-al-kiram-al-abi-alawi
  name:
    ar: المشرع الروي في مناقب السادة الكرام آل أبي علوي
    en: al-Mashra al-Rawi fi Manaqib al-Sada al-Kiram Al Abi Alawi
    translit: al-Mashraʻ al-rawī fī manāqib al-sādah al-kirām Āl Abī ʻAlawī
  genres:
    - biography
  prominence: 2
  sources:
    - work: idah
      at: 2/486
      for:
        - author
      says:
        name: المشرع الروى في مناقب السادة الكرام باعلوى
    - work: kahhala
      at: 9/105
      for:
        - author
    - work: tdv
      at: silli
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-jawahir-wa-l-durar
  name:
    ar: عقد الجواهر والدرر في أخبار القرن الحادي عشر
    en: Iqd al-Jawahir wa-l-Durar fi Akhbar al-Qarn al-Hadi Ashar
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_1267
      for:
        - name
        - author
    - work: tdv
      at: silli
      for:
        - name
        - author
  review:
    status: model-labelled
