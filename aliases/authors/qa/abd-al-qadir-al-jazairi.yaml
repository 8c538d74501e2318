id: abd-al-qadir-al-jazairi
name:
  ar: الأمير عبد القادر الجزائري
  en: al-Amir Abd al-Qadir al-Jaza'iri
  translit: al-Amīr ʻAbd al-Qādir al-Jazāʼirī
born: 1222 or 1223
died: 1300
prominence: 4
school: maliki
tradition: sunni
fields:
  - statesman
  - sufi
regions:
  - maghrib
  - syria
aliases:
  known-as:
    - الأمير عبد القادر
  full:
    - عبد القادر بن محيي الدين بن مصطفى
  nisba:
    - الجزائري
    - الحسني
  exonym:
    - Emir Abdelkader
    - Abd el-Kader
ids:
  openiti: 1300CabdQadirJazairi
  viaf: "90053837"
note: Leader of the Algerian resistance to France, later a Sufi author in Damascus.
sources:
  - work: kahhala
    at: 5/304
    for:
      - died
    says:
      born: 1222
  - work: hadiyya
    at: 1/605
    for:
      - died
    says:
      born: 1222
review:
  status: model-labelled
