id: ibrahim-ibn-wasif-shah
name:
  ar: إبراهيم بن وصيف شاه
  en: Ibrahim ibn Wasif Shah
  translit: Ibrāhīm ibn Waṣīf Shāh
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  known-as:
    - ابن وصيف شاه
sources:
  - work: kahhala
    at: 1/125
    for:
      - name
    says:
      died: 599
  - work: hadiyya
    at: 1/10
    for:
      - name
    says:
      died: 596
  - work: openiti
    at: 0596IbnWasifShah
    for:
      - name
review:
  status: model-labelled
