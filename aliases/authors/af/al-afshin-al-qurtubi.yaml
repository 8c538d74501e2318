id: al-afshin-al-qurtubi
name:
  ar: الأفشين القرطبي
  en: al-Afshin al-Qurtubi
  translit: al-Afshīn al-Qurṭubī
died: 307
prominence: 1
fields:
  - grammarian
regions:
  - andalus
aliases:
  full:
    - محمد بن موسى بن هاشم
  kunya:
    - أبو عبد الله
sources:
  - work: kahhala
    at: 12/68
    for:
      - name
      - died
  - work: hadiyya
    at: 2/25
    for:
      - name
      - died
review:
  status: model-labelled
