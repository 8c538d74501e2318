id: abu-al-faraj-al-babbagha
name:
  ar: أبو الفرج الببغاء
  en: Abu al-Faraj al-Babbagha
died: 398
prominence: 2
fields:
  - poet
regions:
  - iraq
  - syria
aliases:
  known-as:
    - الببغاء
  full:
    - عبد الواحد بن نصر بن محمد
  kunya:
    - أبو الفرج
  nisba:
    - المخزومي
sources:
  - work: kahhala
    at: 6/214
    for:
      - name
      - died
  - work: hadiyya
    at: 1/633
    for:
      - name
      - died
review:
  status: model-labelled
