id: yusuf-ibn-yahya-al-sulami
name:
  ar: يوسف بن يحيى السلمي
  en: Yusuf ibn Yahya al-Sulami
died: after 658
prominence: 1
aliases:
  full:
    - يوسف بن يحيى
  nisba:
    - السلمي
    - المقدسي
ids:
  shamela: 201
sources:
  - work: kahhala
    at: 13/343
    for:
      - name
    says:
      died: 685
  - work: shamela
    for:
      - died
review:
  status: model-labelled
