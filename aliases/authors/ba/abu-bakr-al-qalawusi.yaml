id: abu-bakr-al-qalawusi
name:
  ar: أبو بكر القلاوسي
  en: Abu Bakr al-Qalawusi
  translit: Abū Bakr al-Qalāwusī
died: 707
prominence: 1
fields:
  - philologist
regions:
  - andalus
aliases:
  full:
    - محمد بن محمد بن إدريس
  nisba:
    - القضاعي
sources:
  - work: kahhala
    at: 9/34
    for:
      - name
      - died
  - work: kahhala
    at: 11/190
    for:
      - name
      - died
  - work: hadiyya
    at: 2/141
    for:
      - name
      - died
review:
  status: model-labelled
