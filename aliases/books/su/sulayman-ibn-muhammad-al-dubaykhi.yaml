- id: ahadith-al-aqida-allati-yuhim-zahiruha-al-taarud
  name:
    ar: أحاديث العقيدة التي يوهم ظاهرها التعارض في الصحيحين دراسة وترجيح
    en: Ahadith al-Aqida allati Yuhim Zahiruha al-Ta'arud
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 123
      publisher: مكتبة دار البيان الحديثة
      place: الطائف
      year: 1422/2001
  review:
    status: model-labelled

- id: ahadith-al-aqida-al-mutawahham-ishkaluha
  name:
    ar: أحاديث العقيدة المتوهم إشكالها في الصحيحين جمعا ودراسة
    en: Ahadith al-Aqida al-Mutawahham Ishkaluha
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 124
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1427
  review:
    status: model-labelled
