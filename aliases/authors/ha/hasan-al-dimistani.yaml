id: hasan-al-dimistani
name:
  ar: حسن الدمستاني
  en: Hasan al-Dimistani
died: 1181
prominence: 1
tradition: twelver
fields:
  - poet
  - traditionist
regions:
  - eastern-arabia
aliases:
  full:
    - حسن بن محمد بن علي بن خلف بن إبراهيم
  nisba:
    - البحراني
sources:
  - work: kahhala
    at: 3/286
    for:
      - name
    says:
      died: alive before 1181
review:
  status: model-labelled
