id: al-izz-ibn-abd-al-salam
name:
  ar: العز بن عبد السلام
  en: al-Izz ibn Abd al-Salam
died: 660
prominence: 4
aliases:
  known-as:
    - عز الدين بن عبد السلام
    - ابن عبد السلام
  full:
    - عبد العزيز بن عبد السلام بن أبي القاسم
  kunya:
    - أبو محمد
  laqab:
    - عز الدين
  nisba:
    - السلمي
    - الدمشقي
    - الشافعي
  epithet:
    - سلطان العلماء
ids:
  shamela: 126
  openiti: 0660SultanCulamaCizzDinDimashqi
  wikidata: Q12190169
review:
  status: model-labelled
