id: abu-muhammad-al-asili
name:
  ar: أبو محمد الأصيلي
  en: Abu Muhammad al-Asili
  translit: Abū Muḥammad al-Aṣīlī
died: 392
prominence: 2
school: maliki
fields:
  - jurist
  - traditionist
regions:
  - andalus
aliases:
  full:
    - عبد الله بن إبراهيم بن محمد
ids:
  tdv: asili
sources:
  - work: hadiyya
    at: 1/448
    for:
      - name
      - died
  - work: tdv
    at: asili
    for:
      - name
      - died
review:
  status: model-labelled
