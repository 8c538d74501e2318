id: kamal-al-din-al-farisi
name:
  ar: كمال الدين الفارسي
  en: Kamal al-Din al-Farisi
died: 718
prominence: 2
regions:
  - iran
teachers:
  - qutb-al-din-al-shirazi
ids:
  tdv: kemaleddin-el-farisi
sources:
  - work: tdv
    at: kemaleddin-el-farisi
    for:
      - name
      - died
review:
  status: model-labelled
