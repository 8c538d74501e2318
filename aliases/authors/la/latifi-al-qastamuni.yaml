id: latifi-al-qastamuni
name:
  ar: لطيفي القسطموني
  en: Latifi al-Qastamuni
  translit: Laṭīfī al-Qasṭamūnī
died: 990
prominence: 2
fields:
  - poet
  - historian
regions:
  - anatolia
aliases:
  regional:
    - Latîfî
ids:
  tdv: latifi
sources:
  - work: hadiyya
    at: 1/840
    for:
      - name
      - died
  - work: fihrist
    at: person_10763905
    for:
      - name
  - work: tdv
    at: latifi
    for:
      - name
      - died
review:
  status: model-labelled
