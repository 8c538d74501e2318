id: ibn-nur-al-din-al-mawzai
name:
  ar: ابن نور الدين الموزعي
  en: Ibn Nur al-Din al-Mawza'i
died: 825
prominence: 1
school: shafii
regions:
  - yemen
aliases:
  full:
    - محمد بن علي بن عبد الله بن إبراهيم
ids:
  shamela: 2848
  openiti: 0825IbnNurDin
sources:
  - work: kahhala
    at: 11/24
    says:
      died: alive in 808
  - work: hadiyya
    at: 2/178
    says:
      name: ابن نور الدين
  - work: shamela
    for:
      - died
review:
  status: model-labelled
