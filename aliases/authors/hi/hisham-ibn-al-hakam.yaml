id: hisham-ibn-al-hakam
name:
  ar: هشام بن الحكم
  en: Hisham ibn al-Hakam
  translit: Hishām ibn al-Ḥakam
died: about 179
prominence: 3
theology: imami
fields:
  - theologian
regions:
  - iraq
teachers:
  - jafar-al-sadiq
aliases:
  kunya:
    - أبو محمد
ids:
  tdv: hisam-b-hakem
sources:
  - work: tdv
    at: hisam-b-hakem
    for:
      - name
review:
  status: model-labelled
