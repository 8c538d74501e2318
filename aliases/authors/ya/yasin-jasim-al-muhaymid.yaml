id: yasin-jasim-al-muhaymid
name:
  ar: ياسين جاسم المحيمد
  en: Yasin Jasim al-Muhaymid
prominence: 1
ids:
  shamela: 1416
review:
  status: model-labelled
