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
  review:
    status: model-labelled

- id: al-ashbah-wa-al-nazair-ibn-nujaym
  name:
    ar: الأشباه والنظائر
    en: al-Ashbah wa al-Naza'ir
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
      publisher: دار الكتب العلمية
  ids:
    openiti: 0970IbnIbrahimIbnNujaymMisri.AshbahWaNazair
  review:
    status: model-labelled
