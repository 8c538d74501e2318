id: ibrahim-al-nazzam
name:
  ar: إبراهيم النظام
  en: Ibrahim al-Nazzam
  translit: Ibrāhīm al-Naẓẓām
died: about 231
prominence: 3
tradition: mutazili
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن سيار
  kunya:
    - أبو إسحاق
ids:
  tdv: nazzam
review:
  status: model-labelled
