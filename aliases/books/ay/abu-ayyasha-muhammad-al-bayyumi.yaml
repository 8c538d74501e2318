- id: al-iqd-al-mufrad
  name:
    ar: العقد المفرد في الفقه على مذهب الإمام أحمد
    en: al-Iqd al-Mufrad
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 1202
      editor: فؤاد بن محمود بن عبد القادر سيت
      publisher: دار ابن حزم
      place: بيروت
      year: 1435/2014
  review:
    status: model-labelled
