id: hasan-al-hanini
name:
  ar: حسن الحانيني
  en: Hasan al-Hanini
died: 1035
prominence: 1
tradition: twelver
fields:
  - poet
  - historian
regions:
  - syria
aliases:
  full:
    - حسن بن علي بن حسن بن أحمد بن محمود
sources:
  - work: kahhala
    at: 3/250
    for:
      - name
      - died
review:
  status: model-labelled
