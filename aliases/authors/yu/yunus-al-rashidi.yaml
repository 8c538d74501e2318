id: yunus-al-rashidi
name:
  ar: يونس الرشيدي
  en: Yunus al-Rashidi
  translit: Yūnus al-Rashīdī
died: after 1020
prominence: 1
school: shafii
regions:
  - egypt
aliases:
  full:
    - يونس بن يونس بن عبد القادر
  nisba:
    - الأثري
sources:
  - work: kahhala
    at: 13/351
    for:
      - name
    says:
      died: alive in 1020
  - work: hadiyya
    at: 2/573
    for:
      - name
review:
  status: model-labelled
