id: al-firdawsi
name:
  ar: الفردوسي
  en: al-Firdawsi
  translit: al-Firdawsī
born: about 329
died: 411 or 416
prominence: 5
fields:
  - poet
regions:
  - khurasan
aliases:
  known-as:
    - فردوسي طوسي
  kunya:
    - أبو القاسم
  nisba:
    - الفردوسي
    - الطوسي
  regional:
    - Ferdowsi
    - Firdevsi
ids:
  viaf: "101359236"
  tdv: firdevsi
note: Persian poet of Tus, author of the Shahnama.
sources:
  - work: hadiyya
    at: 1/274
    for:
      - name
    says:
      died: 416
  - work: tdv
    at: firdevsi
    for:
      - name
    says:
      died: 411
review:
  status: model-labelled
