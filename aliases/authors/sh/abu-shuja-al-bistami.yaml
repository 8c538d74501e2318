id: abu-shuja-al-bistami
name:
  ar: أبو شجاع البسطامي
  en: Abu Shuja al-Bistami
  translit: Abū Shujāʻ al-Bisṭāmī
died: 562
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - عمر بن محمد بن عبد الله
  laqab:
    - ضياء الدين
  nisba:
    - البلخي
sources:
  - work: kahhala
    at: 7/313
    for:
      - name
      - died
  - work: hadiyya
    at: 1/784
    for:
      - name
      - died
review:
  status: model-labelled
