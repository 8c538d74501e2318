id: salama-ibn-rahmun
name:
  ar: سلامة بن رحمون
  en: Salama ibn Rahmun
died: about 530
prominence: 1
tradition: jewish
fields:
  - physician
  - philosopher
regions:
  - egypt
aliases:
  full:
    - سلامة بن مبارك
  kunya:
    - أبو الخير
  nisba:
    - المصري
sources:
  - work: kahhala
    at: 4/237
    for:
      - name
    says:
      died: 530
  - work: hadiyya
    at: 1/394
    for:
      - name
      - died
review:
  status: model-labelled
