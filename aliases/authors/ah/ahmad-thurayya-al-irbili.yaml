id: ahmad-thurayya-al-irbili
name:
  ar: أحمد ثريا الإربلي
  en: Ahmad Thurayya al-Irbili
  translit: Aḥmad Thurayyā al-Irbilī
died: 1325
prominence: 1
school: shafii
fields:
  - litterateur
aliases:
  full:
    - أحمد بن أبي بكر بن عبد القادر
sources:
  - work: kahhala
    at: 1/177
    for:
      - name
      - died
  - work: hadiyya
    at: 1/195
    for:
      - name
      - died
review:
  status: model-labelled
