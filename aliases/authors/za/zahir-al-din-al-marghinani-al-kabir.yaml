id: zahir-al-din-al-marghinani-al-kabir
name:
  ar: ظهير الدين المرغيناني الكبير
  en: Zahir al-Din al-Marghinani al-Kabir
  translit: Ẓahīr al-Dīn al-Marghīnānī al-Kabīr
died: 506
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - central-asia
aliases:
  full:
    - علي بن عبد العزيز بن عبد الرزاق
sources:
  - work: kahhala
    at: 7/123
    for:
      - name
      - died
  - work: hadiyya
    at: 1/694
    for:
      - name
      - died
review:
  status: model-labelled
