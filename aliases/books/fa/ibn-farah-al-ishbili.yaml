- id: al-gharamiyya
  name:
    ar: الغرامية في مصطلح الحديث
    en: al-Gharamiyya
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - الغرامية
    popular-name:
      - غرامي صحيح
  editions:
    - shamela: 36127
  ids:
    openiti: 0699ShihabDinIshbiliLakhmi.Gharamiyya
  review:
    status: model-labelled

- id: mukhtasar-al-khilafiyyat
  name:
    ar: مختصر الخلافيات للبيهقي
    en: Mukhtasar al-Khilafiyyat
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 6227
  relations:
    abridgement-of:
      - al-khilafiyyat-al-bayhaqi
  ids:
    openiti: 0699ShihabDinIshbiliLakhmi.MukhtasarKhilafiyyat
  review:
    status: model-labelled
