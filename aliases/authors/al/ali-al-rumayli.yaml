id: ali-al-rumayli
name:
  ar: علي الرميلي
  en: Ali al-Rumayli
died: after 1130
prominence: 1
school: maliki
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - علي بن محسن
  kunya:
    - أبو الصلاح
  nisba:
    - الصعيدي
    - الشاذلي
    - الوفائي
sources:
  - work: kahhala
    at: 7/175
    for:
      - name
      - school
    says:
      died: 1130
  - work: hadiyya
    at: 1/765
    for:
      - name
      - died
      - school
review:
  status: model-labelled
