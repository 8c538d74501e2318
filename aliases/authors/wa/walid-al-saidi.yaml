id: walid-al-saidi
name:
  ar: وليد الصعيدي
  en: Walid al-Sa'idi
prominence: 1
ids:
  shamela: 2393
review:
  status: model-labelled
