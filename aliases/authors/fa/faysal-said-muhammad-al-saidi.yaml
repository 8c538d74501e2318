id: faysal-said-muhammad-al-saidi
name:
  ar: فيصل سعيد محمد الصاعدي
  en: Faysal Sa'id Muhammad al-Sa'idi
prominence: 1
ids:
  shamela: 1088
review:
  status: model-labelled
