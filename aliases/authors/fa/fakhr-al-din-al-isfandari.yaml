id: fakhr-al-din-al-isfandari
name:
  ar: فخر الدين الإسفندري
  en: Fakhr al-Din al-Isfandari
died: 698
prominence: 1
fields:
  - grammarian
regions:
  - central-asia
aliases:
  full:
    - علي بن عمر بن خليل بن علي
  kunya:
    - أبو عاصم
  laqab:
    - فخر الدين
sources:
  - work: kahhala
    at: 7/158
    for:
      - name
      - died
  - work: hadiyya
    at: 1/715
    for:
      - name
      - died
review:
  status: model-labelled
