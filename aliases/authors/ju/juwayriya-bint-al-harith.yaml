id: juwayriya-bint-al-harith
name:
  ar: جويرية بنت الحارث
  en: Juwayriya bint al-Harith
  translit: Juwayrīyah bint al-Ḥārith
died: 50 or 56
prominence: 3
regions:
  - hijaz
ids:
  tdv: cuveyriye-bint-haris
review:
  status: model-labelled
