id: ibn-zafir-al-azdi
name:
  ar: ابن ظافر الأزدي
  en: Ibn Zafir al-Azdi
died: 613
prominence: 2
regions:
  - egypt
aliases:
  full:
    - علي بن ظافر بن الحسين
  kunya:
    - أبو الحسن
  laqab:
    - جمال الدين
  nisba:
    - الأزدي
    - المصري
ids:
  shamela: 334
  openiti: 0613CaliIbnZafir
  tdv: ali-b-zafir
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
