id: fuzuli
name:
  ar: فضولي البغدادي
  en: Fuzuli
  translit: Fuḍūlī al-Baghdādī
died: 963
prominence: 3
fields:
  - poet
regions:
  - iraq
aliases:
  known-as:
    - فضولي
  full:
    - محمد بن سليمان
  nisba:
    - البغدادي
  regional:
    - Fuzuli
ids:
  viaf: "124239930"
sources:
  - work: kahhala
    at: 10/48
    for:
      - name
      - died
  - work: hadiyya
    at: 2/250
    for:
      - name
    says:
      died: 975
review:
  status: model-labelled
