id: ibrahim-gulshani
name:
  ar: إبراهيم گلشني
  en: Ibrahim Gulshani
  translit: Ibrāhīm Gulshanī
died: 940
prominence: 2
fields:
  - sufi
  - poet
regions:
  - egypt
aliases:
  regional:
    - İbrâhim Gülşenî
ids:
  tdv: ibrahim-gulseni
sources:
  - work: tdv
    at: ibrahim-gulseni
    for:
      - name
      - died
review:
  status: model-labelled
