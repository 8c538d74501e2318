id: ahmad-ibrahim-hasan-al-hasanat
name:
  ar: أحمد إبراهيم حسن الحسنات
  en: Ahmad Ibrahim Hasan al-Hasanat
prominence: 1
ids:
  shamela: 2394
review:
  status: model-labelled
