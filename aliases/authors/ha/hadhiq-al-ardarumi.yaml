id: hadhiq-al-ardarumi
name:
  ar: حاذق الأرضرومي
  en: Hadhiq al-Ardarumi
  translit: Ḥādhiq al-Arḍarūmī
died: 1177
prominence: 1
fields:
  - poet
regions:
  - anatolia
aliases:
  full:
    - محمد بن أبي بكر
  regional:
    - Hâzık
ids:
  tdv: hazik
sources:
  - work: hadiyya
    at: 2/334
    for:
      - name
      - died
  - work: tdv
    at: hazik
    for:
      - name
      - died
review:
  status: model-labelled
