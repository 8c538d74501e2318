id: tannus-al-shidyaq
name:
  ar: طنوس الشدياق
  en: Tannus al-Shidyaq
  translit: Ṭannūs al-Shidyāq
died: about 1278
prominence: 2
tradition: christian
fields:
  - historian
regions:
  - syria
aliases:
  full:
    - طنوس بن يوسف
sources:
  - work: kahhala
    at: 5/43
    for:
      - name
    says:
      died: 1278
  - work: fihrist
    at: person_314817512
    for:
      - name
review:
  status: model-labelled
