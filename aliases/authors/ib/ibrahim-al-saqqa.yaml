id: ibrahim-al-saqqa
name:
  ar: إبراهيم السقا
  en: Ibrahim al-Saqqa
died: 1298
prominence: 2
school: shafii
regions:
  - egypt
aliases:
  full:
    - إبراهيم بن علي بن حسن
sources:
  - work: kahhala
    at: 1/64
    for:
      - name
      - died
  - work: hadiyya
    at: 1/42
    for:
      - name
      - died
review:
  status: model-labelled
