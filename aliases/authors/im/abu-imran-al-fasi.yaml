id: abu-imran-al-fasi
name:
  ar: أبو عمران الفاسي
  en: Abu Imran al-Fasi
  translit: Abū ʻImrān al-Fāsī
born: 368
died: 430 or 429
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - موسى بن عيسى بن أبي حاج
  nisba:
    - الغفجومي
ids:
  tdv: ebu-imran-el-fasi
sources:
  - work: kahhala
    at: 13/44
    for:
      - name
      - born
    says:
      died: 429
  - work: hadiyya
    at: 2/480
    for:
      - name
    says:
      died: 430
  - work: tdv
    at: ebu-imran-el-fasi
    for:
      - name
      - born
    says:
      died: 430
review:
  status: model-labelled
