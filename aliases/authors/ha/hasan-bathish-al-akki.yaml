id: hasan-bathish-al-akki
name:
  ar: حسن بطحيش العكي
  en: Hasan Bathish al-Akki
  translit: Ḥasan Baṭḥīsh al-ʻAkkī
died: 1121
prominence: 1
school: hanafi
regions:
  - palestine
aliases:
  full:
    - حسن بن علي بن محمد
sources:
  - work: kahhala
    at: 3/260
    for:
      - name
      - died
  - work: hadiyya
    at: 1/296
    for:
      - name
      - died
review:
  status: model-labelled
