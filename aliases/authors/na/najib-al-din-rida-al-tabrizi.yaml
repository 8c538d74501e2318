id: najib-al-din-rida-al-tabrizi
name:
  ar: نجيب الدين رضا التبريزي
  en: Najib al-Din Rida al-Tabrizi
  translit: Najīb al-Dīn Riḍā al-Tabrīzī
prominence: 2
fields:
  - sufi
  - poet
regions:
  - iran
aliases:
  full:
    - محمد رضا بن محمد
ids:
  tdv: necibuddin-tebrizi
sources:
  - work: tdv
    at: necibuddin-tebrizi
    for:
      - name
review:
  status: model-labelled
