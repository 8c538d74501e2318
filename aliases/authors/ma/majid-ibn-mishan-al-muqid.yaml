id: majid-ibn-mishan-al-muqid
name:
  ar: ماجد بن مشعان الموقد
  en: Majid ibn Mish'an al-Muqid
prominence: 1
ids:
  shamela: 2801
review:
  status: model-labelled
