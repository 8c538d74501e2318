id: hamid-ibn-hasan-shakir
name:
  ar: حامد بن حسن شاكر
  en: Hamid ibn Hasan Shakir
  translit: Ḥāmid ibn Ḥasan Shākir
died: about 1173
prominence: 1
fields:
  - traditionist
regions:
  - yemen
aliases:
  full:
    - حامد بن حسن
  nisba:
    - الصنعاني
sources:
  - work: kahhala
    at: 3/178
    for:
      - name
    says:
      died: 1173
  - work: hadiyya
    at: 1/260
    for:
      - name
      - died
review:
  status: model-labelled
