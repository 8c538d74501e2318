id: hijazi-al-sindiyuni
name:
  ar: حجازي السنديوني
  en: Hijazi al-Sindiyuni
died: after 1116
prominence: 1
school: shafii
fields:
  - sufi
regions:
  - egypt
aliases:
  full:
    - حجازي بن محمد
  nisba:
    - العباسي
    - الأحمدي
    - الخلوتي
sources:
  - work: kahhala
    at: 3/189
    for:
      - name
      - school
    says:
      died: alive in 1116
  - work: hadiyya
    at: 1/263
    for:
      - name
      - school
review:
  status: model-labelled
