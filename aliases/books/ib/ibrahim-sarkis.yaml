- id: sawt-al-nafir
  name:
    ar: صوت النفير في أعمال إسكندر الكبير
    en: Sawt al-Nafir fi A'mal Iskandar al-Kabir
    translit: Ṣawt al-nafīr fī aʻmāl Iskandar al-kabīr
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/29
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-wafiya-fi-ilm-al-jughrafiya
  name:
    ar: الأجوبة الوافية في علم الجغرافية
    en: al-Ajwiba al-Wafiya fi Ilm al-Jughrafiya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 1/29
      for:
        - name
        - author
    - work: idah
      at: 1/29
      for:
        - author
  review:
    status: model-labelled

- id: al-durr-al-nazim-fi-al-tarikh-al-qadim
  name:
    ar: الدر النظيم في التاريخ القديم
    en: al-Durr al-Nazim fi al-Tarikh al-Qadim
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 1/29
      for:
        - name
        - author
    - work: idah
      at: 1/453
      for:
        - name
        - author
  review:
    status: model-labelled
