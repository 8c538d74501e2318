id: al-fadl-ibn-nawbakht
name:
  ar: الفضل بن نوبخت
  en: al-Fadl ibn Nawbakht
died: about 200
prominence: 2
fields:
  - astronomer
  - translator
regions:
  - iraq
aliases:
  kunya:
    - أبو سهل
sources:
  - work: kahhala
    at: 8/72
    for:
      - name
    says:
      died: alive before 193
  - work: hadiyya
    at: 1/818
    for:
      - name
      - died
review:
  status: model-labelled
