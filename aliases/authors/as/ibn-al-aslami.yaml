id: ibn-al-aslami
name:
  ar: ابن الأسلمي
  en: Ibn al-Aslami
  translit: Ibn al-Aslamī
died: 5th century
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - عبد الله بن محمد بن عيسى
  kunya:
    - أبو محمد
sources:
  - work: kahhala
    at: 6/110
    for:
      - name
    says:
      died: 410
  - work: kahhala
    at: 6/135
    for:
      - name
    says:
      died: 420
  - work: hadiyya
    at: 1/450
    for:
      - name
    says:
      died: about 410
review:
  status: model-labelled
