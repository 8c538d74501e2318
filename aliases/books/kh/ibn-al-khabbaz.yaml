- id: tawjih-al-luma
  name:
    ar: توجيه اللمع
    en: Tawjih al-Luma
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 18273
      publisher: دار السلام
      year: 1428/2007
  relations:
    commentary-on:
      - al-luma-ibn-jinni
  ids:
    openiti: 0639IbnKhabbaz.TawjihLumac
  sources:
    - work: kashf
      at: 1/504
      for:
        - author
  review:
    status: model-labelled

- id: al-ghurra-al-makhfiyya
  name:
    ar: الغرة المخفية في شرح الدرة الألفية
    en: al-Ghurra al-Makhfiyya fi Sharh al-Durra al-Alfiyya
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - alfiyyat-ibn-muti
  sources:
    - work: kahhala
      at: 1/200
      for:
        - name
        - author
    - work: hadiyya
      at: 1/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nihaya-fi-al-nahw-ibn-al-khabbaz
  name:
    ar: النهاية في النحو لابن الخباز
    en: al-Nihaya fi al-Nahw li-Ibn al-Khabbaz
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/95
      for:
        - name
        - author
    - work: kashf
      at: 2/1989
      for:
        - name
        - author
  review:
    status: model-labelled
