id: ahmad-ibn-sadaqa-ibn-al-sayrafi
name:
  ar: أحمد بن صدقة ابن الصيرفي
  en: Ahmad ibn Sadaqa Ibn al-Sayrafi
  translit: Aḥmad ibn Ṣadaqah Ibn al-Ṣayrafī
born: 829
died: 905
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  known-as:
    - ابن الصيرفي
  full:
    - أحمد بن صدقة بن أحمد
  kunya:
    - أبو الفضل
  laqab:
    - شهاب الدين
  nisba:
    - العسقلاني
sources:
  - work: kahhala
    at: 1/253
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/137
    for:
      - name
      - died
review:
  status: model-labelled
