id: ibn-abdun-al-fihri
name:
  ar: ابن عبدون الفهري
  en: Ibn Abdun al-Fihri
  translit: Ibn ʻAbdūn al-Fihrī
died: 529 or 527
prominence: 2
fields:
  - poet
  - statesman
regions:
  - andalus
aliases:
  known-as:
    - ابن عبدون
  full:
    - عبد المجيد بن عبد الله بن عبدون
  kunya:
    - أبو محمد
  nisba:
    - اليابري
ids:
  tdv: ibn-abdun-el-fihri
sources:
  - work: kahhala
    at: 6/168
    for:
      - name
  - work: hadiyya
    at: 1/619
    for:
      - name
    says:
      died: 529
  - work: tdv
    at: ibn-abdun-el-fihri
    for:
      - name
    says:
      died: 529
  - work: fihrist
    at: person_17078967
    for:
      - name
review:
  status: model-labelled
