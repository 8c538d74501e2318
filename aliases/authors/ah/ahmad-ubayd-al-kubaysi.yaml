id: ahmad-ubayd-al-kubaysi
name:
  ar: أحمد عبيد الكبيسي
  en: Ahmad Ubayd al-Kubaysi
prominence: 1
aliases:
  nisba:
    - الكبيسي
ids:
  shamela: 2131
review:
  status: model-labelled
