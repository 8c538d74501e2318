- id: al-bahr-al-raiq
  name:
    ar: البحر الرائق شرح كنز الدقائق
    en: al-Bahr al-Ra'iq
    translit: al-Baḥr al-rāʼiq sharḥ Kanz al-daqāʼiq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - البحر الرائق
  editions:
    - shamela: 12227
  relations:
    commentary-on:
      - kanz-al-daqaiq
  ids:
    openiti: 0970IbnIbrahimIbnNujaymMisri.BahrRaiq
  sources:
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-nujaym
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa-l-Naza'ir
    translit: al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 4
  aliases:
    full-title:
      - الأشباه والنظائر على مذهب أبي حنيفة النعمان
    english-gloss:
      - Resemblances and Similitudes
      - Similarities and Parallels
  editions:
    - shamela: 1666
      editor: زكريا عميرات
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1419/1999
  ids:
    openiti: 0970IbnIbrahimIbnNujaymMisri.AshbahWaNazair
  sources:
    - work: kashf
      at: 1/98
      for:
        - name
        - author
    - work: hadiyya
      at: 1/378
      for:
        - name
        - author
    - work: kahhala
      at: 4/192
      for:
        - name
        - author
    - work: fihrist
      at: work_629
      for:
        - name
        - author
  review:
    status: model-labelled
