id: muhammad-ibn-aydamir-al-mustasimi
name:
  ar: محمد بن أيدمر المستعصمي
  en: Muhammad ibn Aydamir al-Musta'simi
born: 639
died: 710
prominence: 1
aliases:
  full:
    - محمد بن أيدمر
ids:
  shamela: 2873
  openiti: 0710IbnAydamurMustacsimi
sources:
  - work: hadiyya
    at: 2/138
    says:
      name: ابن آيدمر
  - work: shamela
    for:
      - died
review:
  status: model-labelled
