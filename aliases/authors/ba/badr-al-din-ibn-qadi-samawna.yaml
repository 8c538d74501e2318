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
review:
  status: model-labelled
