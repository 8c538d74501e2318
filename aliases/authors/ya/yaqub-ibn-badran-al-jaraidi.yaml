id: yaqub-ibn-badran-al-jaraidi
name:
  ar: يعقوب بن بدران الجرائدي
  en: Ya'qub ibn Badran al-Jara'idi
  translit: Yaʻqūb ibn Badrān al-Jarāʼidī
died: 688
prominence: 1
fields:
  - reciter
regions:
  - egypt
aliases:
  full:
    - يعقوب بن بدران بن منصور
  laqab:
    - تقي الدين
sources:
  - work: kahhala
    at: 13/246
    for:
      - name
      - died
  - work: hadiyya
    at: 2/546
    for:
      - name
      - died
review:
  status: model-labelled
