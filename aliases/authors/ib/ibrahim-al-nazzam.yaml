id: ibrahim-al-nazzam
name:
  ar: إبراهيم النظام
  en: Ibrahim al-Nazzam
  translit: Ibrāhīm al-Naẓẓām
died: about 231
prominence: 3
tradition: mutazili
theology: mutazili
fields:
  - theologian
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن سيار
  kunya:
    - أبو إسحاق
ids:
  tdv: nazzam
sources:
  - work: kahhala
    at: 1/37
    for:
      - name
    says:
      died: 231
  - work: tdv
    at: nazzam
    for:
      - name
review:
  status: model-labelled
