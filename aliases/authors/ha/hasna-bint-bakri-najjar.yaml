id: hasna-bint-bakri-najjar
name:
  ar: حسناء بنت بكري نجار
  en: Hasna bint Bakri Najjar
prominence: 1
ids:
  shamela: 1582
review:
  status: model-labelled
