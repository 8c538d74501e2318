id: muhammad-ibn-abd-al-muti-al-ishaqi
name:
  ar: محمد بن عبد المعطي الإسحاقي
  en: Muhammad ibn Abd al-Mu'ti al-Ishaqi
  translit: Muḥammad ibn ʻAbd al-Muʻṭī al-Isḥāqī
died: 1060
prominence: 2
fields:
  - historian
regions:
  - egypt
aliases:
  full:
    - محمد بن عبد المعطي
sources:
  - work: hadiyya
    at: 2/284
    for:
      - name
      - died
  - work: fihrist
    at: person_118145542660596642289
    for:
      - name
review:
  status: model-labelled
