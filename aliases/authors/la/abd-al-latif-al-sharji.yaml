id: abd-al-latif-al-sharji
name:
  ar: عبد اللطيف الشرجي
  en: Abd al-Latif al-Sharji
  translit: ʻAbd al-Laṭīf al-Sharjī
born: 747
died: 802 or 803
prominence: 2
school: hanafi
fields:
  - grammarian
regions:
  - yemen
aliases:
  full:
    - عبد اللطيف بن أبي بكر بن أحمد
  laqab:
    - سراج الدين
  nisba:
    - الزبيدي
sources:
  - work: kahhala
    at: 6/8
    for:
      - name
      - born
    says:
      died: 802
  - work: hadiyya
    at: 1/616
    for:
      - name
      - born
    says:
      died: 803
review:
  status: model-labelled
