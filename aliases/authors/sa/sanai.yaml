id: sanai
name:
  ar: سنائي الغزنوي
  en: Sana'i al-Ghaznawi
  translit: Sanāʼī al-Ghaznawī
died: about 525
prominence: 3
fields:
  - poet
  - sufi
regions:
  - khurasan
aliases:
  known-as:
    - سنائي
    - حكيم سنائي
  full:
    - مجدود بن آدم
  kunya:
    - أبو المجد
  nisba:
    - الغزنوي
ids:
  viaf: "197073975"
  tdv: senai
sources:
  - work: hadiyya
    at: 2/4
    for:
      - name
    says:
      died: 525
  - work: tdv
    at: senai
    for:
      - name
review:
  status: model-labelled
