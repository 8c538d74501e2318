id: hasan-ridai-al-aqsarai
name:
  ar: حسن رضائي الأقسرائي
  en: Hasan Rida'i al-Aqsara'i
prominence: 1
fields:
  - sufi
  - poet
regions:
  - anatolia
aliases:
  full:
    - حسن بن عبد الرحمن
  nisba:
    - الرومي
    - القادري
sources:
  - work: kahhala
    at: 3/235
    for:
      - name
    says:
      died: 1071
  - work: hadiyya
    at: 1/295
    for:
      - name
    says:
      died: 1071
review:
  status: model-labelled
