id: taj-al-din-al-banjadihi
name:
  ar: تاج الدين البنجديهي
  en: Taj al-Din al-Banjadihi
  translit: Tāj al-Dīn al-Banjadīhī
died: 584
prominence: 2
school: shafii
fields:
  - traditionist
  - litterateur
regions:
  - syria
aliases:
  full:
    - محمد بن عبد الرحمن بن محمد بن مسعود
  nisba:
    - المسعودي
sources:
  - work: kahhala
    at: 10/155
    for:
      - name
      - died
  - work: hadiyya
    at: 2/101
    for:
      - name
      - died
  - work: fihrist
    at: person_311477514
    for:
      - name
review:
  status: model-labelled
