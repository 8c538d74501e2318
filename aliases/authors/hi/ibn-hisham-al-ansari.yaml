id: ibn-hisham-al-ansari
name:
  ar: ابن هشام الأنصاري
  en: Ibn Hisham al-Ansari
  translit: Ibn Hishām al-Anṣārī
born: 708
died: 761
prominence: 4
tradition: sunni
fields:
  - grammarian
regions:
  - egypt
aliases:
  known-as:
    - ابن هشام
    - ابن هشام النحوي
  full:
    - عبد الله بن يوسف بن أحمد بن هشام
  kunya:
    - أبو محمد
  laqab:
    - جمال الدين
  nisba:
    - الأنصاري
    - المصري
    - النحوي
ids:
  shamela: 893
  openiti: 0761JamalDinIbnHisham
  wikidata: Q6538102
  viaf: "19911704"
  tdv: ibn-hisam-en-nahvi
note: Grammarian of Cairo, not the editor of the Prophet's biography.
sources:
  - work: kahhala
    at: 6/163
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/465
    for:
      - name
      - born
    says:
      died: 763
  - work: zirikli
    at: ابن هشام
    for:
      - born
      - died
  - work: tdv
    at: ibn-hisam-en-nahvi
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
