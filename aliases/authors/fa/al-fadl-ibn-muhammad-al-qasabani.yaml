id: al-fadl-ibn-muhammad-al-qasabani
name:
  ar: الفضل بن محمد القصباني
  en: al-Fadl ibn Muhammad al-Qasabani
died: 444
prominence: 1
fields:
  - grammarian
  - philologist
regions:
  - iraq
aliases:
  full:
    - الفضل بن محمد بن علي بن الفضل
  kunya:
    - أبو القاسم
  nisba:
    - القصباني
    - البصري
sources:
  - work: kahhala
    at: 8/71
    for:
      - name
      - died
  - work: hadiyya
    at: 1/819
    for:
      - name
      - died
review:
  status: model-labelled
