id: al-hasan-ibn-asad-al-fariqi
name:
  ar: الحسن بن أسد الفارقي
  en: al-Hasan ibn Asad al-Fariqi
  translit: al-Ḥasan ibn Asad al-Fāriqī
died: 487
prominence: 2
fields:
  - grammarian
  - poet
regions:
  - jazira
aliases:
  full:
    - الحسن بن أسد بن الحسن
  kunya:
    - أبو نصر
ids:
  tdv: fariki
sources:
  - work: kahhala
    at: 3/206
    for:
      - name
      - died
  - work: hadiyya
    at: 1/277
    for:
      - name
    says:
      died: about 487
  - work: tdv
    at: fariki
    for:
      - name
      - died
review:
  status: model-labelled
