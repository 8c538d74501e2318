id: abu-al-qasim-al-hawfi
name:
  ar: أبو القاسم الحوفي
  en: Abu al-Qasim al-Hawfi
  translit: Abū al-Qāsim al-Ḥawfī
died: 588
prominence: 2
school: maliki
fields:
  - jurist
regions:
  - andalus
aliases:
  full:
    - أحمد بن محمد بن خلف
  nisba:
    - الإشبيلي
sources:
  - work: kahhala
    at: 2/99
    for:
      - name
      - died
  - work: hadiyya
    at: 1/87
    for:
      - name
    says:
      died: 580
  - work: fihrist
    at: person_24425162
    for:
      - name
review:
  status: model-labelled
