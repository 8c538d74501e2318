id: muhammad-shakir-al-jirjawi
name:
  ar: محمد شاكر الجرجاوي
  en: Muhammad Shakir al-Jirjawi
  translit: Muḥammad Shākir al-Jirjāwī
born: 1282
died: 1358
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد شاكر بن أحمد بن عبد القادر
sources:
  - work: kahhala
    at: 10/62
    for:
      - name
      - born
      - died
review:
  status: model-labelled
