id: mir-damad
name:
  ar: مير داماد
  en: Mir Damad
  translit: Mīr Dāmād
born: about 969
died: 1040 or 1041
prominence: 3
school: jafari
tradition: twelver
fields:
  - philosopher
regions:
  - iran
aliases:
  known-as:
    - محمد باقر الداماد
  full:
    - محمد باقر بن محمد
  nisba:
    - الأسترابادي
    - الحسيني
  epithet:
    - المعلم الثالث
ids:
  openiti: 1041MirDamad
  viaf: "315085888"
  lc: nr91021665
  tdv: damad-muhammed-bakir
sources:
  - work: kahhala
    at: 9/93
    for:
      - name
    says:
      died: 1041
  - work: tdv
    at: damad-muhammed-bakir
    says:
      died: 1041
review:
  status: model-labelled
