id: abu-al-suud-al-qastallani
name:
  ar: أبو السعود القسطلاني
  en: Abu al-Su'ud al-Qastallani
  translit: Abū al-Suʻūd al-Qasṭallānī
died: 1033
prominence: 1
school: maliki
regions:
  - hijaz
aliases:
  full:
    - أبو السعود بن علي
  nisba:
    - المكي
sources:
  - work: kahhala
    at: 4/217
    for:
      - name
      - died
  - work: hadiyya
    at: 1/242
    for:
      - name
      - died
review:
  status: model-labelled
