- id: al-rasul-allah-wa-awliyauhu
  name:
    ar: آل رسول الله وأولياؤه
    en: Al Rasul Allah wa-Awliya'uhu
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 7335
  review:
    status: model-labelled

- id: abu-bakr-al-siddiq-afdal-al-sahaba
  name:
    ar: أبو بكر الصديق أفضل الصحابة وأحقهم بالخلافة
    en: Abu Bakr al-Siddiq Afdal al-Sahaba
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 25815
      publisher: دار القاسم
      place: الرياض
      year: 1428
  review:
    status: model-labelled

- id: mawduat-saliha-li-al-khutab-wa-al-waz
  name:
    ar: موضوعات صالحة للخطب والوعظ
    en: Mawdu'at Saliha li-l-Khutab wa-l-Wa'z
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 7373
  review:
    status: model-labelled
