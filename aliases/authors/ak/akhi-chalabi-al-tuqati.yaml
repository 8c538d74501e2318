id: akhi-chalabi-al-tuqati
name:
  ar: أخي چلبي التوقاتي
  en: Akhi Chalabi al-Tuqati
  translit: Akhī Chalabī al-Tūqātī
died: 902 or 905
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - anatolia
aliases:
  known-as:
    - أخي چلبي
  full:
    - يوسف بن جنيد
sources:
  - work: kahhala
    at: 13/286
    for:
      - name
    says:
      died: 905
  - work: hadiyya
    at: 2/563
    for:
      - name
    says:
      died: 902
  - work: fihrist
    at: person_44154576
    for:
      - name
review:
  status: model-labelled
