id: saib-al-tabrizi
name:
  ar: صائب التبريزي
  en: Sa'ib al-Tabrizi
  translit: Ṣāʼib al-Tabrīzī
died: about 1087
prominence: 3
fields:
  - poet
regions:
  - iran
aliases:
  ism:
    - محمد علي
ids:
  viaf: "91000370"
  tdv: saib-i-tebrizi
sources:
  - work: hadiyya
    at: 2/295
    for:
      - name
    says:
      died: 1087
  - work: tdv
    at: saib-i-tebrizi
    for:
      - name
review:
  status: model-labelled
