id: al-zarnuji
name:
  ar: الزرنوجي
  en: al-Zarnuji
  translit: al-Zarnūjī
died: after 593
prominence: 3
school: hanafi
tradition: sunni
regions:
  - central-asia
teachers:
  - al-marghinani
  - qadi-khan
aliases:
  known-as:
    - برهان الإسلام الزرنوجي
  laqab:
    - برهان الدين
    - برهان الإسلام
  nisba:
    - الزرنوجي
    - الحنفي
note: A pupil of al-Marghinani; his given name and year of death are uncertain.
sources:
  - work: kahhala
    at: 3/43
    for:
      - name
    says:
      died: alive before 593
  - work: hadiyya
    at: 1/13
    for:
      - name
      - school
    says:
      died: about 610
review:
  status: model-labelled
