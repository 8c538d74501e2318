id: ali-ibn-abi-bakr-al-saqqaf
name:
  ar: علي بن أبي بكر السقاف
  en: Ali ibn Abi Bakr al-Saqqaf
born: 818
died: 895
prominence: 2
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - علي بن أبي بكر بن عبد الرحمن
  laqab:
    - نور الدين
  nisba:
    - العلوي
sources:
  - work: kahhala
    at: 7/46
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/738
    for:
      - name
      - died
review:
  status: model-labelled
