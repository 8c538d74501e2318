id: abu-muhammad-al-anbari
name:
  ar: أبو محمد الأنباري
  en: Abu Muhammad al-Anbari
  translit: Abū Muḥammad al-Anbārī
died: 304
prominence: 2
fields:
  - philologist
regions:
  - iraq
aliases:
  full:
    - القاسم بن محمد بن بشار
sources:
  - work: kahhala
    at: 8/115
    for:
      - name
      - died
  - work: hadiyya
    at: 1/826
    for:
      - name
      - died
review:
  status: model-labelled
