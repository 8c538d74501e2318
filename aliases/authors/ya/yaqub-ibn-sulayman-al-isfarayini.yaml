id: yaqub-ibn-sulayman-al-isfarayini
name:
  ar: يعقوب بن سليمان الإسفراييني
  en: Ya'qub ibn Sulayman al-Isfarayini
  translit: Yaʻqūb ibn Sulaymān al-Isfarāyīnī
died: 488
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - iraq
aliases:
  full:
    - يعقوب بن سليمان بن داود
  kunya:
    - أبو يوسف
sources:
  - work: kahhala
    at: 13/249
    for:
      - name
      - died
  - work: hadiyya
    at: 2/545
    for:
      - name
      - died
review:
  status: model-labelled
