id: izz-al-din-al-mawsili
name:
  ar: عز الدين الموصلي
  en: Izz al-Din al-Mawsili
  translit: ʻIzz al-Dīn al-Mawṣilī
died: 789
prominence: 2
fields:
  - poet
regions:
  - syria
aliases:
  full:
    - علي بن الحسين بن علي
sources:
  - work: kahhala
    at: 7/75
    for:
      - name
      - died
  - work: hadiyya
    at: 1/725
    for:
      - name
      - died
review:
  status: model-labelled
