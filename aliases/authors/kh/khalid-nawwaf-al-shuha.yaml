id: khalid-nawwaf-al-shuha
name:
  ar: خالد نواف الشوحة
  en: Khalid Nawwaf al-Shuha
prominence: 1
ids:
  shamela: 3177
review:
  status: model-labelled
