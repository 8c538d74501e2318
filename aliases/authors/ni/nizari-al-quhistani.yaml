id: nizari-al-quhistani
name:
  ar: نزاري القهستاني
  en: Nizari al-Quhistani
  translit: Nizārī al-Quhistānī
died: 720
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  laqab:
    - سعد الدين
ids:
  tdv: nizari-i-kuhistani
sources:
  - work: tdv
    at: nizari-i-kuhistani
    for:
      - name
      - died
  - work: fihrist
    at: person_74780568
    for:
      - name
review:
  status: model-labelled
