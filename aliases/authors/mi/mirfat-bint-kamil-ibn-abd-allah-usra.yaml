id: mirfat-bint-kamil-ibn-abd-allah-usra
name:
  ar: مرفت بنت كامل بن عبد الله أسرة
  en: Mirfat bint Kamil ibn Abd Allah Usra
prominence: 1
ids:
  shamela: 1507
review:
  status: model-labelled
