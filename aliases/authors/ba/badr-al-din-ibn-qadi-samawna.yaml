id: badr-al-din-ibn-qadi-samawna
name:
  ar: بدر الدين ابن قاضي سماونة
  en: Badr al-Din Ibn Qadi Samawna
died: about 823
prominence: 2
school: hanafi
regions:
  - anatolia
aliases:
  full:
    - محمود بن إسرائيل
  regional:
    - Şeyh Bedreddin
sources:
  - work: kahhala
    at: 12/152
    for:
      - name
      - school
    says:
      died: 823
  - work: hadiyya
    at: 2/410
    for:
      - school
    says:
      died: 823
review:
  status: model-labelled
