id: ibn-hisham-al-himyari
name:
  ar: عبد الملك بن هشام
  en: Abd al-Malik ibn Hisham
  translit: ʻAbd al-Malik ibn Hishām
died: 213 or 218
prominence: 4
fields:
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن هشام
    - ابن هشام الحميري
    - ابن هشام المعافري
  full:
    - عبد الملك بن هشام بن أيوب
  kunya:
    - أبو محمد
  nisba:
    - الحميري
    - المعافري
    - البصري
ids:
  shamela: 448
  openiti: 0213IbnHisham
  wikidata: Q461096
  tdv: ibn-hisam
note: Editor of Ibn Ishaq's biography of the Prophet, not the grammarian Ibn Hisham al-Ansari.
sources:
  - work: kahhala
    at: 6/192
    for:
      - name
    says:
      died: 213
  - work: hadiyya
    at: 1/624
    for:
      - name
    says:
      died: 218
  - work: tdv
    at: ibn-hisam
    says:
      died: 218
  - work: shamela
    says:
      died: 213
review:
  status: model-labelled
