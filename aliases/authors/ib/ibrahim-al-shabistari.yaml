id: ibrahim-al-shabistari
name:
  ar: إبراهيم الشبستري
  en: Ibrahim al-Shabistari
  translit: Ibrāhīm al-Shabistarī
died: about 915
prominence: 1
fields:
  - grammarian
aliases:
  nisba:
    - النقشبندي
sources:
  - work: kahhala
    at: 1/38
    for:
      - name
    says:
      died: 915
  - work: hadiyya
    at: 1/24
    for:
      - name
    says:
      died: 915
review:
  status: model-labelled
