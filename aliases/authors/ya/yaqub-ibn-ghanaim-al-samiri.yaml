id: yaqub-ibn-ghanaim-al-samiri
name:
  ar: يعقوب بن غنائم السامري
  en: Ya'qub ibn Ghana'im al-Samiri
  translit: Yaʻqūb ibn Ghanāʼim al-Sāmirī
died: 681
prominence: 1
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - يعقوب بن غنائم
  kunya:
    - أبو يوسف
  laqab:
    - موفق الدين
sources:
  - work: kahhala
    at: 13/252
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
