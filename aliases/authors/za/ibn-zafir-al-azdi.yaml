id: ibn-zafir-al-azdi
name:
  ar: ابن ظافر الأزدي
  en: Ibn Zafir al-Azdi
born: 565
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
  - work: kahhala
    at: 7/113
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/706
    for:
      - name
    says:
      born: 567
      died: 623
  - work: tdv
    at: ali-b-zafir
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
