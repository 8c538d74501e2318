id: usuli-al-rumi
name:
  ar: أصولي الرومي
  en: Usuli al-Rumi
  translit: Uṣūlī al-Rūmī
died: 945
prominence: 2
fields:
  - poet
  - sufi
regions:
  - europe
aliases:
  regional:
    - Usûlî
ids:
  tdv: usuli
sources:
  - work: tdv
    at: usuli
    for:
      - name
      - died
review:
  status: model-labelled
