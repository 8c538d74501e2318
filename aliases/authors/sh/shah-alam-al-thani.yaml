id: shah-alam-al-thani
name:
  ar: شاه عالم الثاني
  en: Shah Alam al-Thani
  translit: Shāh ʻĀlam al-Thānī
died: 1221
prominence: 2
fields:
  - statesman
  - poet
regions:
  - south-asia
sources:
  - work: fihrist
    at: person_70169499
    for:
      - name
review:
  status: model-labelled
