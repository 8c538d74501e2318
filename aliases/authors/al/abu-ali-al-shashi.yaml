id: abu-ali-al-shashi
name:
  ar: أبو علي الشاشي
  en: Abu Ali al-Shashi
  translit: Abū ʻAlī al-Shāshī
died: 344
prominence: 3
school: hanafi
fields:
  - jurist
regions:
  - iraq
teachers:
  - abu-al-hasan-al-karkhi
aliases:
  known-as:
    - الشاشي
  full:
    - أحمد بن محمد بن إسحاق
  kunya:
    - أبو علي
  nisba:
    - الشاشي
    - الحنفي
ids:
  shamela: 1694
  openiti: 0344NizamDinShashi
  tdv: sasi-ebu-ali
sources:
  - work: hadiyya
    at: 1/62
    for:
      - name
      - died
      - school
  - work: tdv
    at: sasi-ebu-ali
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
