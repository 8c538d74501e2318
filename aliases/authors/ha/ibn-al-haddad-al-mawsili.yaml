id: ibn-al-haddad-al-mawsili
name:
  ar: ابن الحداد الموصلي
  en: Ibn al-Haddad al-Mawsili
died: after 673
prominence: 1
aliases:
  full:
    - محمد بن منصور بن حبيش
  nisba:
    - الموصلي
ids:
  shamela: 828
  openiti: 0673IbnMansurIbnHaddad
sources:
  - work: kahhala
    at: 12/51
    for:
      - name
    says:
      died: alive in 673
  - work: shamela
    for:
      - died
review:
  status: model-labelled
